import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const errors: Translation<typeof en.errors> = {
  cannotOpen: 'Não é possível abrir este link',
  notLoaded: 'Não foi possível carregar',
  goHome: 'Ir para o Orbit Arcade',
  unexpected: 'Não deu certo. Verifique a conexão e tente de novo.',
  wordsNotLoaded: 'As palavras não carregaram. Verifique a conexão e tente de novo.',
  noSuchGame: 'Não há nenhum jogo chamado “{id}” aqui.',
  noGameNamed: 'Este endereço não indica nenhum jogo. Acrescente ?game= e um destes: {games}.',
  badParent: 'parent deve ser um endereço como https://escola.example.',
  badColour: '{name} deve ser uma cor. Em um endereço, escreva o # como %23.',
  ownGameLost:
    'Faltam neste endereço as palavras e os ajustes do jogo. Use o link abaixo do jogo ou peça um.',
  unknownParameter: '“{name}” não é uma destas opções: {known}.',
  newerHistory: 'Seu histórico é de uma versão mais nova do Orbit Arcade e ficou como estava.',
  noHistory: 'Este navegador não guarda histórico.',
  noSpace: 'Não há mais espaço neste aparelho para o seu histórico.',
  noScoreboard: 'Este site não tem placar.',
  unreachable: 'Não é possível acessar o placar agora.',
  updated: 'O Orbit Arcade foi atualizado. Carregue a nova versão para continuar.',
  update: 'Carregar a nova versão',
  otherApiError: 'O placar recusou isto ({reason}).',
  otherPlayer: 'Este aparelho mudou de perfil.',
  badStyle: '“{name}” deve ser um valor da propriedade CSS {property}.',
};

export const links: Translation<typeof en.links> = {
  mangled: 'Este link está danificado ou incompleto. Peça-o de novo e confira se foi copiado inteiro.',
  tooLong: 'Este link é longo demais para abrir.',
  doesNotFit: 'Isto é longo demais para caber em um link.',
  newer: 'Este link foi criado por uma versão mais nova do Orbit Arcade.',
  unknownEdition: 'Esta partida foi jogada com uma edição de {game} que este site não tem.',
  unknownWords: 'Este site não tem as palavras do idioma deste jogo.',
  doesNotCheckOut: 'Algo não bate nesta partida.',
  unfinished: 'Esta partida não foi concluída.',
  badSetUp: 'Este jogo está mal configurado.',
  noSuchDate: 'A data “{date}” não existe. Confira o link.',
  listGone: 'Esta lista não está neste navegador. Pode ter sido excluída ou criada em outro aparelho.',
  noClassKey: 'Este navegador não tem a chave dessa turma. Abra primeiro seu link pessoal da turma.',
  replayGone: 'Esta reprise não está neste aparelho. Pode ter sido removida para liberar espaço.',
};

export const engineErrors: Translation<typeof en.engineErrors> = {
  'bad-move': 'A jogada {move} não é possível.',
  'unknown-key': 'Não há nenhum ajuste chamado {key}.',
  'bad-value': 'O ajuste {key} tem um valor que não pode ser usado.',
  'bad-list': 'Uma lista pode ter até {most} palavras.',
  'bad-entry': 'A palavra {entry} ou sua pista é longa demais, ou ela tem respostas alternativas demais.',
  'no-letter': 'A palavra {entry}, “{word}”, não tem letra para adivinhar.',
  'too-many-answers': 'As outras respostas certas de uma lista podem somar até {most} caracteres.',
  'too-many-keys': 'Estas palavras precisariam de um teclado com mais de {most} letras.',
  'no-words': 'Não há palavras de {length} letras nessa dificuldade.',
  'no-racks':
    'Estas palavras não dão nenhum grupo de {letters} letras que forme as palavras comuns de que o jogo precisa.',
};
