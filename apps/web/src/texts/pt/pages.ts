import type { Catalogue } from '../catalogue.js';
import { daysInARow } from './count.js';
import { languageName } from './languages.js';

export const pages: Catalogue['pages'] = {
  name: 'Orbit Arcade',
  homeLink: 'Início',
  homeLinkLabel: 'Início do Orbit Arcade',
  progressLink: 'Progresso',
  language: 'Idioma',
  darkTheme: 'Cores escuras',
  needsScripts: 'Este jogo precisa de JavaScript.',
  embed: {
    noScripts: 'Esta página não deixa o jogo funcionar aqui.',
    link: 'Abrir o jogo',
    howToOpen: 'Se nada acontecer, abra esse link em uma nova aba.',
  },
  home: {
    title: 'Orbit Arcade: três joguinhos',
    description:
      'Spaceman, Wordfinder e PatternLight: três jogos grátis, com uma partida nova todo dia. Sem conta, sem anúncios, e funcionam sem internet.',
    heading: 'Três joguinhos.',
    subheading: 'Novidade todo dia.',
    code: 'Código',
    join: 'Entrar',
    invitation: 'Traga suas palavras',
    invitationText:
      'Transforme qualquer lista de palavras em um jogo de escrever ou de adivinhar. Compartilhe por link, com a turma ou no seu site.',
    playground: 'Área de testes para quem tem site',
    promise: 'Sem conta, anúncios nem rastreamento. Funciona sem internet.',
  },
  make: {
    title: 'Crie seu jogo',
    description: 'Monte um jogo com as suas palavras e compartilhe por link, com a turma ou em um site.',
  },
  daily: {
    title: 'Jogos do dia',
    description:
      'Três partidas novas todo dia, um resultado para compartilhar e os dias anteriores para treinar.',
  },
  progress: {
    title: 'Seu progresso',
    description: 'Seus recordes, séries, gráficos e replays, guardados no seu navegador.',
  },
  room: {
    title: 'Sua sala',
    description: 'O código, os alunos e o relatório de uma sala, para quem a criou.',
  },
  privacy: {
    title: 'Privacidade',
    description: 'O que o Orbit Arcade guarda, onde, por quanto tempo e quem pode ver.',
  },
  credits: {
    title: 'Créditos',
    description: 'A origem e as licenças das palavras, das fontes e do código do Orbit Arcade.',
    words:
      'As palavras em inglês vêm do SCOWL, de Kevin Atkinson e outros, com formas básicas do WordNet 3.0, da Universidade de Princeton. Os significados foram escritos por um modelo de IA. A ordem de familiaridade usa contagens de palavras do OpenSubtitles, por meio do OPUS e do zxcvbn-ts. O suplemento, os temas e as listas de palavras impróprias foram classificados por um modelo de IA.',
    otherWords:
      'As palavras em espanhol vêm do dicionário de Santiago Bosio e outros e da lista de palavras em espanhol do Debian. As palavras em francês vêm do dicionário de Olivier R. e outros. Os dois dicionários são usados sob a Mozilla Public License. A escolha das palavras mostradas foi feita por um modelo de IA.',
    translations: 'As traduções do arcade foram escritas por um modelo de IA. Correções são bem-vindas.',
    fonts:
      'As fontes são Bungee Inline, Luckiest Guy e Orbitron, as duas primeiras reduzidas às letras em uso. O arcade em si está sob a licença MIT.',
    notices: 'Avisos sobre as palavras e as fontes',
    licences: 'Licenças das bibliotecas',
  },
};

export const home: Catalogue['home'] = {
  play: 'Jogar',
  playGame: (game) => `Jogar ${game}`,
  daily: 'Do dia',
  dailyOf: (game) => `${game} do dia`,
  waiting: 'Tem jogo novo para você',
  started: 'Jogo de hoje em andamento',
  quit: '✓ Jogado hoje',
  done: (score) => `✓ Feito hoje: ${score}`,
  withStreak: (status, days) => `${status} · ${daysInARow(days)}`,
};

export const controls: Catalogue['controls'] = {
  close: 'Fechar',
  cancel: 'Cancelar',
  tryAgain: 'Tentar de novo',
  loading: 'Carregando…',
  watch: 'Assistir',
  share: 'Compartilhar',
  copy: 'Copiar',
  copyOf: (label) => `Copiar: ${label}`,
  copied: 'Copiado.',
  selected: 'O texto está selecionado. É só copiar.',
  saveQrCode: 'Salvar o código QR',
  tooLongForQrCode:
    'Esta lista é longa demais para um código QR. Compartilhe o link, ou use menos palavras ou pistas mais curtas.',
};

export const words: Catalogue['words'] = {
  label: 'Idioma das palavras',
  in: (language) => `Em ${languageName(language)}`,
  offer: (language) => `Jogar com palavras em ${languageName(language)}`,
};
