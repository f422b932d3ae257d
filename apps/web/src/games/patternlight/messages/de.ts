import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const patternlight: Translation<typeof en.patternlight> = {
  title: 'PatternLight',
  scale: {
    one: 'Die volle Punktzahl gibt es für {count} geschafftes Level.',
    other: 'Die volle Punktzahl gibt es für {count} geschaffte Level.',
  },
  tagline: 'Merk dir die Lichter und tippe sie nach.',
  description:
    'Vier Felder leuchten auf, du tippst die Folge nach. Ein kostenloses Spiel, das dein Gedächtnis fit hält.',
  scoreName: 'Level',
  scoreInSentence: 'Level',
  options: { sequence: 'Folge', order: 'Richtung', pace: 'Tempo', regain: 'Herzen zurückholen' },
  values: {
    fresh: 'Jedes Level neu',
    growing: 'Wachsend',
    forward: 'Vorwärts',
    reverse: 'Rückwärts',
    calm: 'Ruhig',
    normal: 'Normal',
    brisk: 'Flott',
    false: 'Aus',
    true: 'An',
  },
  level: 'Level {level}',
  boast: '🔴🟡🟢🔵 Level {level}',
  modes: {
    fresh: 'Klassisch',
    growing: 'Wachsende Folge',
    reverse: 'rückwärts',
    calm: 'ruhiges Tempo',
    brisk: 'flottes Tempo',
    regain: 'Herzen zurückholen',
  },
};
