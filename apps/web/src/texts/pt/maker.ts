import type { Catalogue } from '../catalogue.js';
import { count, dayCount, figure, wordCount } from './count.js';
import { languageName } from './languages.js';
import { listNotes } from './list-notes.js';

export const maker: Catalogue['maker'] = {
  choose: '1. Escolha um jogo',
  game: 'Jogo',
  title: 'Título (opcional)',
  setUp: '2. Configure',
  activity: 'O que os jogadores vão fazer?',
  notFixed: 'Não definido',
  playersChoose:
    'O que você não definir, os jogadores escolhem. Numa sala ou num pacote SCORM, vale o ajuste padrão.',
  tryIt: '3. Experimente',
  share: '4. Compartilhe',
  cannotShare: (why) => `Este jogo ainda não pode ser compartilhado. ${why}`,
  unread: 'Não foi possível ler as novas palavras. Corrija-as ou retire-as.',
  nonePicked: 'Nenhuma palavra está preenchida e marcada.',
  notSaved:
    'Este navegador não tem espaço para salvar sua lista, ou não permite. Guarde o link antes de sair.',
};

export const myLists: Catalogue['myLists'] = {
  title: 'Minhas listas e salas',
  savedHere:
    'As listas são salvas neste navegador enquanto você digita. Para levá-las a outro lugar, exporte-as na página Progresso.',
  safariAdvice: 'Exporte suas listas de vez em quando.',
  notStored:
    'Este navegador não tem espaço para salvar isso, então vai se perder quando você sair da página.',
  new: 'Nova lista',
  readyMade: 'Listas prontas',
  lists: 'Listas',
  rooms: 'Salas',
  yourRoom: 'Sua sala:',
  about: (words, date) => (words > 0 ? `${wordCount(words)} · ${date}` : date),
  copy: 'Copiar',
  copyAction: (list) => `Copiar ${list}`,
  copyOf: (list) => `Cópia de ${list}`,
  rename: 'Renomear',
  renameOf: (list) => `Renomear ${list}`,
  newTitle: 'Novo título',
  delete: 'Excluir',
  deleteOf: (list) => `Excluir ${list}`,
  deleted: (list) => `Excluída: ${list}`,
  undo: 'Desfazer',
  undoOf: (list) => `Desfazer a exclusão de ${list}`,
  forget: 'Esquecer',
  forgetOf: (room) => `Esquecer ${room}`,
  askToForget: 'Esquecer esta sala?',
  forgetWarning: (room) =>
    `Este navegador descarta a chave de ${room}. A sala continua existindo, e só o seu link pessoal poderá abrir a página dela. Se quiser excluí-la, abra-a em vez de esquecer.`,
};

export const listImport: Catalogue['listImport'] = {
  label: 'Digite ou cole suas palavras, ou solte um arquivo aqui',
  example: 'cometa - gelo, poeira e uma cauda',
  add: 'Adicionar palavras',
  chooseFile: 'Escolher um arquivo',
  dropFile: 'Descartar este arquivo',
  reading: (file) => `Lendo ${file}…`,
  nothingToAdd: 'Primeiro, digite ou cole algumas palavras.',
  found: (words, file) =>
    `${count(words, 'palavra encontrada', 'palavras encontradas')}${file ? ` em ${file}` : ''}.`,
  added: (added, changed) =>
    `Palavras adicionadas: ${figure(added)}.${changed ? ` Palavras com nova pista ou resposta: ${figure(changed)}.` : ''}`,
  languageFound: (language) => `Pelo cabeçalho, a lista está em ${languageName(language)}.`,
  notes: 'Observações sobre sua lista',
  reader: listNotes,

  firstRows: 'As primeiras linhas, como foram lidas',
  ofWords: {
    uses: { word: 'Palavra', clue: 'Pista', unused: 'De fora' },
    whichColumns: 'Mais de duas colunas podem servir. Qual tem as palavras, e qual tem as pistas?',
    wordColumn: 'As palavras estão em',
    clueColumn: 'As pistas estão em',
    swap: 'Inverter palavras e pistas',
    everyCell: 'Cada célula é uma palavra',
    separator: 'Entre a palavra e a pista',
  },
  ofNames: {
    uses: { word: 'Nome', clue: 'Sobrenome', unused: 'De fora' },
    whichColumns: 'Mais de duas colunas podem servir. Confira se estas são as certas.',
    wordColumn: 'Os nomes estão em',
    clueColumn: 'Os sobrenomes estão em',
    swap: 'Inverter nomes e sobrenomes',
    everyCell: 'Cada célula é um nome',
    separator: 'Entre as colunas',
  },
  isThatRight: 'Está certo?',
  otherReadings: {
    'two-languages': 'Não, é o contrário',
    'clue-first': 'Não, é o contrário',
    'long-words': 'Não, é o contrário',
    'few-clues': 'Não, manter as linhas inteiras',
    'words-or-clues': 'Não, são todas palavras',
    'all-words': 'Não, são palavras e pistas',
    'split-at-spaces': 'Não, manter as linhas inteiras',
    'lines-are-phrases': 'Não, separar a cada espaço',
    'maybe-pairs': 'Não, uma a cada duas é pista',
    'surnames-first': 'Não, cada nome é um aluno',
    'maybe-title': 'Não, deixar de fora',
  },
  column: (place, sample) => `Coluna ${place}${sample && `: ${sample}`}`,
  noClues: 'Nenhuma coluna',
  sheet: 'Aba',
  header: 'Linha de cabeçalho',
  noHeader: 'Nenhuma',
  row: (place, sample) => `Linha ${place}: ${sample}`,
  more: 'Ainda não está certo?',
  typedSeparator: 'Ou digite o separador',
  separators: [
    ['', 'Nada: uma coluna'],
    [',', 'Vírgula'],
    [';', 'Ponto e vírgula'],
    ['\t', 'Tabulação'],
    ['|', 'Barra vertical'],
    [' - ', 'Traço'],
    [':', 'Dois-pontos'],
    ['=', 'Sinal de igual'],
    [' ', 'Espaço'],
    ['\n', 'Nova linha'],
  ],
  ownSeparator: (separator) => `Detectado: ${separator || 'espaço em branco'}`,
  encoding: 'Codificação das letras',
  encodings: [
    ['utf-8', 'UTF-8'],
    ['windows-1252', 'Europa Ocidental'],
    ['windows-1250', 'Europa Central'],
    ['windows-1251', 'Cirílico'],
    ['windows-1253', 'Grego'],
    ['windows-1254', 'Turco'],
    ['windows-1255', 'Hebraico'],
    ['windows-1256', 'Árabe'],
    ['windows-1257', 'Báltico'],
    ['macintosh', 'Mac antigo'],
  ],
};

export const list: Catalogue['list'] = {
  title: (words) => `Sua lista: ${wordCount(words)}`,
  tooLong: (most, length) =>
    `Um jogo aceita até ${wordCount(most)}, e esta lista tem ${figure(length)}. Marque as que quer usar ou faça um sorteio.`,
  ticked: (words) => `Marcadas: ${figure(words)}.`,
  sample: (size) => `Sortear ${size}`,
  tickAll: 'Marcar todas',
  untick: 'Desmarcar todas',
  earlier: 'Linhas anteriores',
  later: 'Próximas linhas',
  word: (place) => `Palavra ${place}`,
  clue: (place) => `Pista ${place}`,
  noClue: 'Pista (opcional)',
  also: 'Também vale',
  alsoOf: (place) => `Também vale para a palavra ${place}`,
  alsoExample: 'uma; outra',
  addAnswer: (place) => `Adicionar outra resposta certa à palavra ${place}`,
  swap: 'Inverter palavras e pistas',
  use: (place) => `Usar a palavra ${place}`,
  remove: (place) => `Remover a palavra ${place}`,
  repeated: (place, earlier) => `A palavra ${place} é igual à palavra ${earlier}, então só entra uma vez.`,
  undo: 'Desfazer',
  clear: 'Limpar a lista',
};

export const takeAway: Catalogue['takeAway'] = {
  how: 'Como compartilhar',
  ways: { link: 'Por link', class: 'Com a turma', website: 'Em um site' },
  notReady: 'Ainda não há nada para compartilhar. O passo 2 diz por quê.',
  link: 'Link',
  aboutLink: 'O link contém o jogo inteiro, então nenhum servidor o vê, e você não recebe os resultados.',
  qrCode: 'Código QR do link',
  aboutRooms:
    'Com uma sala, a turma recebe um código curto, e você, um relatório de como cada aluno se saiu. As palavras, os nomes e as partidas ficam no servidor do placar.',
  roomPassword: 'Senha para criar salas',
  roomsEnd: (days) => `A sala é removida ${dayCount(days)} depois de criada.`,
  makeRoom: 'Criar uma sala',
};

export const playground: Catalogue['playground'] = {
  language: 'Idioma dos botões e das mensagens',
  asThePage: 'O mesmo da sua página',
  theme: 'Tema',
  themes: { dark: 'Escuro', light: 'Claro', auto: 'Conforme o aparelho de quem joga' },
  ownColours: 'Usar minhas cores',
  colours: { background: 'Fundo', text: 'Texto', accent: 'Destaque' },
  tooFaint: {
    text: 'O texto fica difícil de ler nesse fundo.',
    accent: 'Os títulos na cor de destaque ficam difíceis de ler nesse fundo.',
  },
  events: 'Eventos do jogo acima',
  code: 'Código para sua página',
  script: 'Trecho com script, em HTML',
  react: 'Componente React ou Next.js',
  iframe: 'Trecho com iframe, para editores que removem scripts',
  parent: 'Endereço do seu site, se quiser que o iframe envie os resultados a ele',
  parentExample: 'https://escola.example',
  sendsTo: (origin) => `Os resultados vão apenas para páginas de ${origin}.`,
  badParent: 'Esse não é o endereço de um site, então nenhum resultado é enviado.',
  ownPage: (game) => `Abrir ${game} em uma página própria`,
};

export const files: Catalogue['files'] = {
  title: 'Ou baixe o jogo',
  aboutFile: 'Um só arquivo: é abrir e jogar, sem internet. Você não recebe os resultados.',
  file: 'Baixar um arquivo HTML',
  aboutPackage:
    'Um pacote para Moodle, Canvas ou outra plataforma de ensino. Ele informa a melhor partida concluída de cada aluno.',
  passMark: 'Nota mínima, de 0 a 100',
  package: 'Baixar um pacote SCORM',
  made: 'Pronto! Procure nos seus downloads.',
  notLoaded: 'Não foi possível criar o arquivo. Verifique a conexão e tente de novo.',
  notRunning:
    'Se o jogo não aparecer, salve este arquivo e abra-o em um navegador: Safari 16.4, Chrome 111, Firefox 121 ou mais recente.',
};

export const scorm: Catalogue['scorm'] = {
  noPlatform: 'O jogo não foi aberto em uma plataforma de ensino, então nada é enviado.',
  notOpened:
    'A plataforma de ensino não respondeu, então nada é enviado. Abra o jogo de novo pelo seu curso.',
  noCredit:
    'A plataforma de ensino abriu o jogo só para visualização, então nada é enviado. Para receber nota, comece uma nova tentativa lá.',
  notSaved:
    'A plataforma de ensino não recebeu o que você fez por último. Deixe esta página aberta para que seja enviado de novo.',
  lostPlace: 'O progresso salvo não corresponde a este jogo, então você começa de novo.',
  placeFull: 'Este jogo é longo demais para guardar onde você parou. Termine antes de sair.',
  passMark: 'Nota mínima:',
  grade: 'Melhor nota enviada:',
  passed: 'Você passou.',
  unmarked: 'Palavras que precisaram ser mostradas e não valem nota:',
  shown: '(mostrada)',
};
