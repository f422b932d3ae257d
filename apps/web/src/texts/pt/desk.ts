import type { Catalogue } from '../catalogue.js';
import { count, figure, wordCount } from './count.js';

export const desk: Catalogue['desk'] = {
  aboutCode: 'Os alunos digitam este código na página inicial do arcade.',
  codeClosed: 'Esta sala não tem código. O link e o código QR continuam funcionando.',
  projector: 'Mostrar no projetor',
  changeCode: 'Trocar o código',
  askToChangeCode: 'Trocar o código?',
  closeCode: 'Desativar o código',
  askToCloseCode: 'Desativar o código?',
  codeWarning:
    'Este código deixa de funcionar para sempre. Quem tem o link da sala, ou já está nela, pode continuar jogando.',
  openCode: 'Criar um código',
  linkAndQrCode: 'Link e código QR',
  playersLink: 'Link para os jogadores',
  playersQrCode: 'Código QR para os jogadores',
  endsOn: (date) => `Esta sala e seus resultados serão removidos em ${date}.`,
  outOfDate: 'O placar não responde, então isto pode estar desatualizado. A página vai se atualizar sozinha.',

  words: (words) => `${wordCount(words)} desta sala`,
  reuseWords: 'Reutilizar estas palavras',
  setUp: 'O jogo desta sala',
  reuseSetUp: 'Configurar de novo',

  pupilsAndList: 'Alunos, lista da turma e ranking',
  pupils: 'Alunos',
  showsRanking: 'Mostrar aos alunos os recordes de todos, com os nomes enquanto a porta estiver aberta',
  saveClassList: 'Salvar a lista da turma',
  classListSaved: 'A lista da turma foi salva.',
  rename: 'Renomear',
  renameOf: (name) => `Renomear ${name}`,
  newName: 'Novo nome',
  merge: 'Juntar',
  mergeOf: (name) => `Juntar ${name}`,
  samePupilAs: (name) => `${name} é a mesma pessoa que`,
  aboutMerging: 'Todas as partidas ficam com o nome que você escolher. Não será possível separá-las depois.',
  askToMerge: 'Juntar estes alunos?',
  mergeWarning: (name, other) =>
    `Já existe alguém com o nome ${other}. As partidas de ${name} passam para esse nome e não poderão ser separadas depois.`,
  removePupilOf: (name) => `Remover da sala: ${name}`,
  askToRemovePupil: 'Remover esta pessoa da sala?',
  removePupilWarning: (name) => `${name} sai para sempre, com todas as suas partidas, de todos os aparelhos.`,

  everyGame: 'Todas as partidas concluídas',
  bestFirst: 'As melhores vêm primeiro',
  score: 'Pontuação',
  finishedAt: 'Concluída em',
  missed: 'Palavras que errou',
  actions: 'Ações',
  watchOf: (name) => `Assistir à partida de ${name}`,
  remove: 'Remover',
  removeOf: (name) => `Remover ${name}`,
  askToRemove: 'Remover este resultado?',
  resultOf: (name, score) => `${name}, ${score}`,
  range: (first, last, total) => `Resultados ${figure(first)} a ${figure(last)} de ${figure(total)}`,
  previous: 'Anteriores',
  next: 'Próximos',

  keyNotSaved:
    'Este navegador não consegue salvar esta sala. Copie seu link pessoal, no fim desta página, ou não terá como voltar a ela.',
  yourKey: 'Seu link pessoal e exclusão da sala',
  ownersLink: 'Seu link pessoal para esta página. Não o compartilhe',
  safariAdvice: 'Guarde seu link para esta página também em outro lugar.',
  delete: 'Excluir a sala',
  askToDelete: 'Excluir esta sala?',
  deleteWarning: 'As palavras, os jogadores e os resultados serão apagados para sempre.',
  confirmDelete: 'Excluir',
};

export const classList: Catalogue['classList'] = {
  label: 'Lista da turma, um nome por linha (opcional)',
  about:
    'Você vê quem não jogou. Os alunos podem escolher o nome na lista enquanto você deixar a porta aberta, na página do projetor.',
  found: (names) => `${count(names, 'nome', 'nomes')}:`,
  tooMany: (most, names) =>
    `A lista da turma pode ter até ${figure(most)} nomes, e esta tem ${figure(names)}.`,
  tooLong: (most, name) => `Um nome pode ter até ${most} caracteres. “${name}” tem mais.`,
  twice: (name) => `“${name}” aparece duas vezes na lista da turma. Acrescente uma inicial para diferenciar.`,
};

export const projector: Catalogue['projector'] = {
  goTo: 'Acesse',
  andType: 'e digite',
  leave: 'Voltar à minha página',
  noCode: 'Escaneie para jogar.',
  openDoor: 'Abrir a porta',
  closeDoor: 'Fechar a porta',
  doorIsClosed:
    'Os alunos digitam o nome. Abra a porta e, por uma hora, os aparelhos deles mostram os nomes da turma.',
  doorIsOpen: (until) => `Até ${until}, quem tiver o código ou o link vê os nomes da turma.`,
  tally: (here, finished) =>
    `${count(here, 'presente', 'presentes')}, ${count(finished, 'terminou', 'terminaram')}`,
  statuses: { absent: 'ainda não chegou', arrived: 'presente', 'part-way': 'jogando', finished: 'terminou' },
};

export const report: Catalogue['report'] = {
  title: 'Relatório',
  nobodyYet: 'Ninguém entrou ainda. O relatório se preenche sozinho à medida que os alunos jogam.',
  tally: (finished, pupils) => `Terminaram: ${figure(finished)} de ${count(pupils, 'aluno', 'alunos')}.`,
  notPlayed: 'Não jogaram:',
  stopped: 'Em andamento:',
  whichTry: 'Qual tentativa mostrar',
  tries: { first: 'Primeira tentativa', latest: 'Última tentativa' },
  aboutTries: {
    first: 'A primeira tentativa de cada aluno em cada palavra, começando pelas mais difíceis.',
    latest: 'A última tentativa de cada aluno em cada palavra, começando pelas mais difíceis.',
  },
  key: '✓ sabe, ○ mostrada e por isso não avaliada, ~ não sabe, mas acertou após um erro ou uma dica, ✗ errou, … não terminou.',
  grid: 'Alunos por palavras',
  pupil: 'Aluno',
  known: 'Sabe',
  best: 'Recorde',
  outOf: (known, tried) => `${known} de ${tried}`,
  knownBy: (known, tried) => `${known}\u00a0de\u00a0${tried} ${known > 1 ? 'sabem' : 'sabe'}`,
  grades: {
    known: 'Sabe',
    shown: 'Mostrada',
    nearly: 'Não sabe',
    missed: 'Errou',
    'out-of-time': 'Errou',
    unfinished: 'Não terminou',
  },
  outOfTime: '(o tempo acabou)',
  shown: '(mostrada)',
  shownWords: (words) => count(words, 'mostrada', 'mostradas'),
  hints: (hints) => `(${count(hints, 'dica', 'dicas')})`,
  statuses: {
    absent: 'Não jogou',
    arrived: 'Entrou, não jogou',
    'part-way': 'Em andamento',
    finished: 'Terminou',
  },
  hardestOnly: (shown, words) =>
    `Estas são as ${shown} mais difíceis de ${wordCount(words)}. A planilha tem todas.`,
  showAll: 'Mostrar todas',
  leftOut: (shown, pupils) =>
    `Só ${shown === 1 ? 'aparece o primeiro' : `aparecem os primeiros ${figure(shown)}`} de ${figure(pupils)} alunos.`,
  nextWeek: (words) => `Lista da próxima semana: ${wordCount(words)} a rever`,
  nextTitle: (title) => `Para rever: ${title}`,
  print: 'Imprimir',
  download: 'Baixar a planilha',

  sheets: { grid: 'Relatório', words: 'Palavras', games: 'Partidas' },
  status: 'Situação',
  lastHeard: 'Última vez que jogou',
  word: 'Palavra',
  also: 'Também vale',
  clue: 'Pista',
  tried: 'Alunos avaliados nela',
  missed: 'Alunos que não sabiam',
};
