import type { Catalogue } from '../catalogue.js';

export const problems: Catalogue['problems'] = {
  deadEnd: 'Não é possível abrir este link',
  notLoaded: 'Não foi possível carregar',
  goHome: 'Ir para o arcade',
  unexpected: 'Não deu certo. Verifique a conexão e tente de novo.',
  wordsNotLoaded: 'As palavras não carregaram. Verifique a conexão e tente de novo.',
  noSuchGame: (id) => `Não há nenhum jogo chamado “${id}” aqui.`,
  noGameNamed: (games) =>
    `Este endereço não indica nenhum jogo. Acrescente ?game= e um destes: ${games.join(', ')}.`,
  badParent: 'parent deve ser um endereço como https://escola.example.',
  badColour: (name) => `${name} deve ser uma cor. Em um endereço, escreva o # como %23.`,
  ownGameLost:
    'Faltam neste endereço as palavras e os ajustes do jogo. Use o link abaixo do jogo ou peça um.',
  unknownParameter: (name, known) => `“${name}” não é uma destas opções: ${known.join(', ')}.`,
  newerHistory: 'Seu histórico é de uma versão mais nova do arcade e ficou como estava.',
  noHistory: 'Este navegador não guarda histórico.',
  noSpace: 'Não há mais espaço neste aparelho para o seu histórico.',
  noScoreboard: 'Este site não tem placar.',
  unreachable: 'Não é possível acessar o placar agora.',
  updated: 'O arcade foi atualizado. Carregue a nova versão para continuar.',
  update: 'Carregar a nova versão',
};

export const links: Catalogue['links'] = {
  mangled: 'Este link está danificado ou incompleto. Peça-o de novo e confira se foi copiado inteiro.',
  tooLong: 'Este link é longo demais para abrir.',
  doesNotFit: 'Isto é longo demais para caber em um link.',
  newer: 'Este link foi criado por uma versão mais nova do arcade.',
  unknownEdition: (game) => `Esta partida foi jogada com uma edição de ${game} que este site não tem.`,
  unknownWords: 'Este site não tem as palavras do idioma deste jogo.',
  doesNotCheckOut: 'Esta partida não passou na verificação.',
  unfinished: 'Esta partida não foi concluída.',
  badSetUp: 'Este jogo está mal configurado.',
  noSuchDate: (date) => `A data “${date}” não existe. Confira o link.`,
  listGone: 'Esta lista não está neste navegador. Pode ter sido excluída ou criada em outro aparelho.',
  noRoomKey: 'Este navegador não tem a chave dessa sala. Abra primeiro seu link pessoal da sala.',
  replayGone: 'Este replay não está neste aparelho. Pode ter sido removido para liberar espaço.',
};

export const details: Catalogue['details'] = {
  'bad-move': ({ move = '' }) => `A jogada ${move} não é possível.`,
  'unknown-key': ({ key = '' }) => `Não há nenhum ajuste chamado ${key}.`,
  'bad-value': ({ key = '' }) => `O ajuste ${key} tem um valor que não pode ser usado.`,
  'bad-list': ({ most = '' }) => `Uma lista pode ter até ${most.toLocaleString('pt')} palavras.`,
  'bad-entry': ({ entry = '' }) =>
    `A palavra ${entry} ou sua pista é longa demais, ou ela tem respostas alternativas demais.`,
  'no-letter': ({ entry = '', word = '' }) => `A palavra ${entry}, “${word}”, não tem letra para adivinhar.`,
  'too-many-answers': ({ most = '' }) =>
    `As outras respostas certas de uma lista podem somar até ${most.toLocaleString('pt')} caracteres.`,
  'too-many-keys': ({ most = '' }) => `Estas palavras precisariam de um teclado com mais de ${most} letras.`,
  'no-words': ({ length = '' }) => `Não há palavras de ${length} letras nessa dificuldade.`,
  'no-racks': ({ letters = '' }) =>
    `Estas palavras não formam nenhuma bandeja de ${letters} letras com as palavras comuns de que o jogo precisa.`,
};

export const refusals: Catalogue['refusals'] = {
  'bad-name': 'O apelido deve ter de 1 a 20 caracteres, com pelo menos uma letra, um número ou um emoji.',
  'blocked-name': 'Esse apelido não é permitido. Escolha outro, por favor.',
  'not-found':
    'O placar não encontrou isso. Pode ter sido removido ou ter expirado, ou o link pode estar incompleto.',
  'unknown-code': 'Nenhuma sala tem esse código. Confira ou pergunte ao professor ou à professora.',
  'bad-listed-name':
    'O nome do aluno deve ter de 1 a 40 caracteres, com pelo menos uma letra, um número ou um emoji.',
  'class-too-large': 'A lista da turma pode ter até 500 nomes.',
  'same-name': 'Dois alunos da lista da turma têm o mesmo nome. Acrescente uma inicial para diferenciar.',
  'unknown-key': 'O placar não reconhece este perfil.',
  'no-key': 'Falta a chave neste link. Confira se ele foi copiado inteiro.',
  'not-the-owner': 'Para isso, é preciso o link de quem criou a sala. Confira se ele foi copiado inteiro.',
  guest: 'Convidados só jogam na própria sala.',
  expired: 'A partida deve ser concluída em até 24 horas depois de sorteada.',
  'bad-options': 'O placar não aceita os ajustes desta partida.',
  'unknown-game': 'O placar não tem este jogo.',
  'already-claimed': 'Outra pessoa já registrou esta partida.',
  'rooms-only': 'Este placar tem salas, mas não tem rankings públicos.',
  'wrong-password': 'Para criar uma sala aqui, é preciso a senha certa.',
  'player-full': 'Este perfil já usou todo o seu espaço no placar.',
  'room-full': 'Esta sala está cheia. Quem a criou pode remover resultados ou criar outra.',
  'unknown-edition': 'O placar não tem as palavras deste jogo.',
  'too-large': 'Isto é grande demais para o placar.',
  'too-fast': 'O relógio desta partida andou mais rápido que o do placar.',
  'too-many-moves': 'Esta partida tem jogadas demais para o placar.',
  'too-many-requests': 'O placar está ocupado. Tente de novo daqui a pouco.',
  unavailable: 'O placar não está disponível agora. Tente de novo em breve.',
  internal: 'Algo deu errado no placar.',
  other: (reason) => `O placar recusou isto (${reason}).`,
};
