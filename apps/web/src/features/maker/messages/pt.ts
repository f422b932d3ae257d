import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const maker: Translation<typeof en.maker> = {
  title: 'Título (opcional)',
  activity: 'O que os jogadores vão fazer?',
  notFixed: 'Quem joga escolhe',
  playersChoose: 'Com a turma, ou num pacote SCORM, “Quem joga escolhe” quer dizer o ajuste de sempre.',
  cannotShare: 'Este jogo ainda não está pronto. {why}',
  unread: 'Não foi possível ler as novas palavras. Corrija-as ou retire-as.',
  nonePicked: 'Nenhuma palavra está preenchida e marcada.',
  notSaved:
    'Este navegador não tem espaço para salvar sua lista, ou não permite. Guarde o link antes de sair.',
  steps: { words: 'Palavras', activity: 'Atividade', share: 'Enviar' },
  next: 'Próximo: {step}',
  settings: 'Ajustes',
  otherGames: 'Ou um jogo que não usa suas palavras',
  listUnused: '{game} não usa estas palavras. Escolha outra atividade para jogar com elas.',
  notSet: 'Não informado',
};

export const myLists: Translation<typeof en.myLists> = {
  title: 'Minhas listas e turmas',
  savedHere:
    'As listas são salvas neste navegador enquanto você digita. Para levá-las a outro lugar, exporte-as na página Progresso.',
  safariAdvice: 'Exporte suas listas de vez em quando.',
  notStored:
    'Este navegador não tem espaço para salvar isso, então vai se perder quando você sair da página.',
  new: 'Nova lista',
  readyMade: 'Listas prontas',
  lists: 'Listas',
  rooms: 'Turmas',
  yourRoom: 'Sua turma:',
  about: { zero: '{date}', one: '{count} palavra · {date}', other: '{count} palavras · {date}' },
  copy: 'Copiar',
  copyAction: 'Copiar {list}',
  copyOf: 'Cópia de {list}',
  rename: 'Mudar título',
  renameOf: 'Mudar título: {list}',
  newTitle: 'Novo título',
  delete: 'Excluir',
  deleteOf: 'Excluir {list}',
  deleted: 'Excluída: {list}',
  undo: 'Desfazer',
  undoOf: 'Desfazer a exclusão de {list}',
  forget: 'Esquecer',
  forgetOf: 'Esquecer {room}',
  askToForget: 'Esquecer esta turma?',
  forgetWarning:
    'Este navegador apaga a chave de {room}. A turma continua existindo, e só o seu link pessoal poderá abrir a página dela. Se quiser excluí-la, abra-a em vez de esquecer.',
};

export const list: Translation<typeof en.list> = {
  title: { one: 'Sua lista: {count} palavra', other: 'Sua lista: {count} palavras' },
  tooLong: {
    one: 'Um jogo aceita até {count} palavra, e esta lista tem {length}. Marque as que quer usar ou faça um sorteio.',
    other:
      'Um jogo aceita até {count} palavras, e esta lista tem {length}. Marque as que quer usar ou faça um sorteio.',
  },
  ticked: 'Marcadas: {words}.',
  sample: 'Sortear {size}',
  tickAll: 'Marcar todas',
  untick: 'Desmarcar todas',
  earlier: 'Linhas anteriores',
  later: 'Próximas linhas',
  word: 'Palavra {place}',
  clue: 'Pista {place}',
  noClue: 'Pista (opcional)',
  also: 'Também vale',
  alsoOf: 'Também vale para a palavra {place}',
  alsoExample: 'uma; outra',
  addAnswer: 'Adicionar outra resposta certa à palavra {place}',
  swap: 'Inverter palavras e pistas',
  use: 'Usar a palavra {place}',
  remove: 'Remover a palavra {place}',
  repeated: 'A palavra {place} é igual à palavra {earlier}, então só entra uma vez.',
  undo: 'Desfazer',
  clear: 'Limpar a lista',
  addClues: 'Adicionar pistas',
};

export const share: Translation<typeof en.share> = {
  how: 'Como compartilhar',
  methods: { link: 'Por link', class: 'Com a turma', website: 'Em um site' },
  notReady: 'Ainda não há nada para compartilhar. O aviso abaixo diz por quê.',
  link: 'Link',
  aboutLink: 'O link contém o jogo inteiro, então nenhum servidor o vê, e você não recebe os resultados.',
  qrCode: 'Código QR do link',
};

export const playground: Translation<typeof en.playground> = {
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
  sendsTo: 'Os resultados vão apenas para páginas de {origin}.',
  badParent: 'Esse não é o endereço de um site, então nenhum resultado é enviado.',
  ownPage: 'Abrir {game} em uma página própria',
  daily: 'Usar o jogo do dia em vez deste jogo',
  samples: { newspaper: 'Jornal', library: 'Biblioteca', festival: 'Festival' },
  sampleTitles: { newspaper: 'O passatempo', library: 'Canto da leitura', festival: 'Turno da noite' },
  trySample: 'Marcas de exemplo',
  noBrand: 'Sem marca',
  title: 'Seu nome para o jogo',
  font: 'Fonte',
  corners: 'Cantos',
  usualCorners: 'Os do jogo',
  sampleArt: 'Uma imagem de exemplo, para trocar pela sua. Um iframe não pode ter imagem',
};
