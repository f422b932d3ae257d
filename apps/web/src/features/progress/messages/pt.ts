import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const progress: Translation<typeof en.progress> = {
  played: 'Partidas',
  streak: 'Dias seguidos',
  longestStreak: 'Mais dias seguidos',
  bests: 'Seus recordes',
  mode: 'Tipo de partida',
  nothingYet: 'Nenhuma partida ainda.',
  games: 'Partidas, a partir da mais recente',
  when: 'Quando',
  replay: 'Reprise',
  watchOf: 'Ver a reprise da partida de {when}',
  missedWords: 'Palavras que errei',
  replayRemoved: 'Removida',
  kinds: { daily: 'jogo do dia', practice: 'treino', challenge: 'desafio', own: 'feito para você' },
  whenAndKind: '{when} ({kind})',
  more: 'Mostrar mais',
  chart: {
    one: 'Gráfico da última pontuação. Os números estão na tabela abaixo.',
    other: 'Gráfico das últimas {count} pontuações. Os números estão na tabela abaixo.',
  },
  noTrend: 'Depois de {fewest} partidas como esta, você vai ver se está melhorando.',
  trends: {
    up: 'Você está melhorando.',
    steady: 'Você está mais ou menos igual.',
    down: 'Seus pontos caíram um pouco ultimamente.',
  },
  averages: 'A média das suas últimas {games} partidas é {lately}. A das {games} anteriores foi {before}.',
  setAside: 'Partidas salvas que não puderam ser lidas: {records}. As outras estão aqui.',
  removed: 'Reprises removidas para liberar espaço: {replays}. As pontuações continuam guardadas.',
  best: 'Recorde',
  game: 'Jogo',
  allGames: 'Todos os jogos',
  historyOf: 'Histórico: {game}',
  welcome: 'Jogue uma partida, e seus recordes e dias seguidos vão aparecer aqui.',
  tabs: { summary: 'Resumo', history: 'Histórico', data: 'Seus dados' },
};
