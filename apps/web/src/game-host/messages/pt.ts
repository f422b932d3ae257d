import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const gamePage: Translation<typeof en.gamePage> = {
  menu: 'Menu',
  switchFrom: { dark: 'Cores claras', light: 'Cores escuras' },
  freePlay: 'Jogo livre',
  dailyPuzzle: 'Jogo de hoje',
  ownGame: 'Um jogo feito para você',
  editOwnGame: 'Editar este jogo (mostra as palavras)',
  madeRoom: 'Há pouco espaço, então nem todas as reprises foram guardadas. Suas pontuações, sim.',
  otherGames: 'Outros jogos',
};

export const result: Translation<typeof en.result> = {
  shareFirstTry: 'Enviar 1ª tentativa',
  compare: 'Comparar',
  toBeatShort: 'A superar: {score}',
  title: 'Resultado',
  toBeat: '{scoreName} a superar: {score}',
  against: 'Primeiras tentativas: você {mine}, rival {theirs}.',
  nowPractice: '{toBeat}. Você não terminou a primeira tentativa, então agora é treino.',
  quitWarning: 'Só a primeira tentativa vale no desafio. Se você sair, fica sem pontuação para comparar.',
  won: 'Você venceu!',
  drawn: 'Deu empate.',
  lost: 'Seu rival venceu.',
  you: 'Você',
  friend: 'Rival',
  firstTry: 'Primeira tentativa',
  watchOf: 'Ver a reprise: {who}',
  challenge: 'Desafie alguém',
  dailyOf: 'jogo do dia, {date}',
  invitation: 'Consegue fazer melhor? {link}',
  noReplay: 'A reprise desta partida não está neste aparelho, então não há link para compartilhar.',
  post: 'Seu resultado, para compartilhar',
  race: 'Chame alguém para uma corrida contra você',
};
