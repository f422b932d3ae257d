import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const patternlight: Translation<typeof en.patternlight> = {
  title: 'PatternLight',
  scale: {
    one: 'Die volle Punktzahl gibt es für {count} geschaffte Stufe.',
    other: 'Die volle Punktzahl gibt es für {count} geschaffte Stufen.',
  },
  tagline: 'Merk dir die Lichter und tippe sie nach.',
  description:
    'Vier Felder leuchten auf, du tippst sie der Reihe nach an. Ein kostenloses Merkspiel für jedes Alter.',
  scoreName: 'Stufe',
  scoreInSentence: 'Stufe',
  options: {
    sequence: 'Lichter',
    order: 'Richtung',
    pace: 'Tempo',
    regain: 'Herzen zurückgewinnen',
    goal: 'Spiel',
    startLevel: 'Erste Stufe',
  },
  values: {
    fresh: 'Immer neue',
    growing: 'Gleiche, plus eins',
    forward: 'Vorwärts',
    reverse: 'Rückwärts',
    calm: 'Langsam',
    normal: 'Normal',
    brisk: 'Schnell',
    false: 'Aus',
    true: 'An',
    climb: 'Drei Herzen',
    train: 'Training',
  },
  level: 'Stufe {level}',
  boast: '🔴🟡🟢🔵 Stufe {level}',
  modes: {
    fresh: 'Klassisch',
    growing: 'Gleiche Lichter, plus eins',
    reverse: 'rückwärts',
    calm: 'langsam',
    brisk: 'schnell',
    regain: 'Herzen kommen zurück',
  },
};
