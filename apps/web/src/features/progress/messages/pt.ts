import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const progress: Translation<typeof en.progress> = {
  played: 'Partidas',
  streak: 'Dias seguidos',
  longestStreak: 'Maior série',
  bests: 'Recordes',
  mode: 'Modo',
  nothingYet: 'Nenhuma partida ainda.',
  games: 'Partidas, a partir da mais recente',
  when: 'Quando',
  replay: 'Replay',
  watchOf: 'Assistir à partida de {when}',
  missedWords: 'Palavras que errei',
  replayRemoved: 'Removido',
  kinds: { daily: 'jogo do dia', practice: 'treino', challenge: 'desafio', own: 'feito para você' },
  whenAndKind: '{when} ({kind})',
  more: 'Mostrar mais',
  chart: {
    one: 'Gráfico da última pontuação. Os números estão na tabela abaixo.',
    other: 'Gráfico das últimas {count} pontuações. Os números estão na tabela abaixo.',
  },
  noTrend: 'Jogue {fewest} partidas neste modo para ver se você está melhorando.',
  trends: {
    up: 'Você está melhorando.',
    steady: 'Seus resultados estão estáveis.',
    down: 'Seus resultados caíram ultimamente.',
  },
  averages: 'A média das suas últimas {games} partidas é {lately}, contra {before} nas {games} anteriores.',
  setAside: 'Registros danificados deixados de lado: {records}. O resto está aqui.',
  removed: 'Replays removidos para liberar espaço: {replays}. As pontuações continuam guardadas.',
  best: 'Recorde',
  game: 'Jogo',
  allGames: 'Todos os jogos',
  historyOf: 'Histórico: {game}',
  welcome: 'Jogue uma partida, e seus recordes e dias seguidos vão aparecer aqui.',
  tabs: { summary: 'Resumo', history: 'Histórico', data: 'Seus dados' },
};
