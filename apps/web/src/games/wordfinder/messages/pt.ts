import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const wordfinder: Translation<typeof en.wordfinder> = {
  title: 'Wordfinder',
  scale: {
    one: 'Para a nota máxima, é preciso fazer {count} ponto.',
    other: 'Para a nota máxima, é preciso fazer {count} pontos.',
  },
  scaleOfPuzzle:
    'Para a nota máxima, é preciso fazer os pontos que todas as palavras escondidas valeriam sem dicas.',
  tagline: 'Ache palavras nas letras antes que o tempo acabe.',
  description:
    'Ache o máximo de palavras com as suas letras antes que o tempo acabe. É grátis e funciona sem internet.',
  scoreName: 'Pontuação',
  scoreInSentence: 'pontuação',
  options: {
    goal: 'Objetivo',
    letters: 'Letras',
    minutes: 'Relógio',
    allow: 'Palavras extras que valem pontos',
    ban: 'Palavras proibidas',
    rack: 'Letras para distribuir',
  },
  minutes: { zero: 'Sem relógio', one: '{count} minuto', other: '{count} minutos' },
  comeUp: 'Estas podem aparecer, se a partida tiver as letras delas: {words}.',
  unspellable: 'Estas nunca podem ser formadas neste jogo, então não mudam nada: {words}.',
  values: { ten: 'Dez palavras', all: 'Achar todas' },
  ranks: {
    cadet: 'Cadete',
    pilot: 'Piloto',
    navigator: 'Navegador',
    captain: 'Capitão',
    commander: 'Comandante',
    legend: 'Lenda',
  },
  boast: { one: '🟨 {points} com {count} palavra', other: '🟨 {points} com {count} palavras' },
  boastWithRank: {
    one: '🟨 {rank}: {points} com {count} palavra',
    other: '🟨 {rank}: {points} com {count} palavras',
  },
  wordsAndPoints: '{count} de {slots} palavras, {points}',
  modes: { letters: '{letters} letras', ownWords: 'suas palavras' },
  pointCount: { one: '{count} ponto', other: '{count} pontos' },
};
