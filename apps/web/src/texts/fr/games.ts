import type { Catalogue } from '../catalogue.js';
import { count } from './count.js';
import { languageName } from './languages.js';

type Games = Catalogue['games'];

const DIFFICULTIES = { beginner: 'Facile', medium: 'Moyen', expert: 'Expert' };
const SPELLING = {
  look: 'voir et écrire',
  listen: 'écouter et écrire',
  clue: 'écrire d’après la définition',
};
const PACES = { calm: 'rythme calme', brisk: 'rythme vif' };

function inWords(words: number): string {
  return count(words, 'mot', 'mots');
}

function inPoints(points: number): string {
  return count(points, 'point', 'points');
}

function timer(minutes: number | null): string {
  return minutes ? count(minutes, 'minute', 'minutes') : 'Sans chrono';
}

function modeName(kind: string, ...details: (string | false | null | undefined)[]): string {
  const given = details.filter(Boolean);
  return given.length > 0 ? `${kind}\u00a0: ${given.join(', ')}` : kind;
}

const spaceman: Games['spaceman'] = {
  title: 'Spaceman',
  tagline: 'Devine le mot et lance la fusée.',
  description:
    'Devine le mot lettre par lettre et lance la fusée. Un jeu de lettres gratuit pour tous les âges.',
  scoreName: 'Score',
  scale: (words) =>
    `La note maximale correspond à ${count(words, 'mot trouvé', 'mots trouvés')} sans indice.`,
  scaleOfSpelling: (words) =>
    `La note maximale correspond à ${count(words, 'mot réussi', 'mots réussis')} du premier coup, sans indice.`,
  rankedHint: 'Seules les séries sont classées. Choisis Série dans Réglages.',
  options: {
    task: 'Activité',
    cue: 'Pour découvrir le mot',
    capitals: 'Majuscules',
    difficulty: 'Difficulté',
    length: 'Lettres par mot',
    seconds: 'Temps par mot',
    rounds: 'Mots par partie',
    words: 'Saisissez ou collez vos mots, ou déposez un fichier ici',
    language: 'Langue de votre liste',
    clueLanguage: 'Langue des définitions',
  },
  activities: {
    guess: {
      label: 'Deviner les lettres',
      about: 'Les joueurs dévoilent chaque mot lettre par lettre. L’orthographe n’est pas évaluée.',
    },
    look: { label: 'Voir, cacher, écrire', about: 'Ils voient le mot, le cachent, puis l’écrivent.' },
    listen: {
      label: 'Écouter et écrire',
      about:
        'Leur appareil dit le mot et sa définition. Sans voix pour cette langue, le mot est signalé comme montré.',
    },
    clue: {
      label: 'Écrire d’après la définition',
      about: 'Ils ne voient que la définition, qui peut aussi être une traduction.',
    },
  },
  spokenInEnglish: 'Les mots sont prononcés en anglais, sauf si vous indiquez la langue de votre liste.',
  builtInWords: 'Si vous n’ajoutez pas de mots, le jeu utilise les siens.',
  noMeanings:
    'Ces mots du jeu n’ont pas de définition\u00a0: ils sont donc montrés. Ajoutez vos propres mots.',
  withoutClues: (words) =>
    `Il faut à ces mots une définition qui ne les dévoile pas. En attendant, ils sont montrés, et signalés comme tels\u00a0: ${words}.`,
  sameClue: (words) => `Ces mots ont la même définition, chacun est donc accepté\u00a0: ${words}.`,
  soundAlike: (words) =>
    `Ces mots se prononcent comme d’autres. Donnez à chacun pour définition une phrase, qui sera dite avec lui\u00a0: ${words}.`,
  capitalsCount: (words) =>
    `Les majuscules comptent, ces mots doivent donc garder les leurs\u00a0: ${words}.`,
  values: { ...DIFFICULTIES, any: 'Libre', streak: 'Série', ignore: 'Ne comptent pas', count: 'Comptent' },
  seconds: (seconds) => (seconds ? count(seconds, 'seconde', 'secondes') : 'Illimité'),
  language: languageName,
  mode: ({ pool, rounds, seconds, task, cue, capitals }, listTitle) => {
    const words = rounds === 'streak' ? 'série' : rounds === 1 ? 'un mot' : inWords(rounds);
    const withLength = (length: number): string =>
      `${rounds === 'streak' ? 'série de mots' : words} de ${length} lettres`;
    return modeName(
      pool ? DIFFICULTIES[pool.difficulty] : (listTitle ?? 'Liste personnelle'),
      task && SPELLING[cue ?? 'look'],
      capitals && 'les majuscules comptent',
      pool && pool.length !== 'any' ? withLength(pool.length) : words,
      seconds !== null && `${count(seconds, 'seconde', 'secondes')} par mot`,
    );
  },
  daily: inPoints,
  boast: (marks, score) => `${marks} ${inPoints(score)}`,
  longRun: (words, marks) => `${inWords(words)} ${marks}`,
};

const wordfinder: Games['wordfinder'] = {
  title: 'Wordfinder',
  scale: (points) => `La note maximale correspond à ${inPoints(points)}.`,
  scaleOfPuzzle: 'La note maximale correspond aux points que rapportent tous les mots cachés, sans indice.',
  tagline: 'Forme des mots avant la fin du chrono.',
  description:
    'Trouve le plus de mots possible dans un tirage avant la fin du chrono. Gratuit, et jouable hors ligne.',
  scoreName: 'Score',
  rankedHint: 'Seules les parties avec chrono et mots habituels sont classées.',
  options: {
    goal: 'But',
    letters: 'Lettres',
    minutes: 'Chrono',
    allow: 'Mots acceptés en plus',
    ban: 'Mots interdits',
  },
  minutes: timer,
  comeUp: (words) =>
    `Ces mots peuvent sortir, si le tirage contient leurs lettres\u00a0: ${words.join(', ')}.`,
  unspellable: (words) =>
    `Aucun tirage ne permet de jouer ces mots, qui ne changent donc rien\u00a0: ${words.join(', ')}.`,
  values: { ten: 'Classique', all: 'Tout trouver' },
  ranks: {
    cadet: 'Cadet',
    pilot: 'Pilote',
    navigator: 'Navigateur',
    captain: 'Capitaine',
    commander: 'Commandant',
    legend: 'Légende',
  },
  mode: ({ goal, letters, minutes, hasOwnWords }, listTitle) =>
    modeName(
      goal === 'all' ? 'Tout trouver' : timer(minutes),
      `${letters} lettres`,
      hasOwnWords && (listTitle ?? 'mots personnels'),
    ),
  points: (score, rank) => `${rank}, ${inPoints(score)}`,
  boast: (score, words, rank) => `🟨 ${rank ? `${rank}\u00a0: ` : ''}${inPoints(score)} en ${inWords(words)}`,
  boastOfPuzzle: (filled, slots, score) => `🟨 ${inWords(filled)} sur ${slots}, ${inPoints(score)}`,
};

const patternlight: Games['patternlight'] = {
  title: 'PatternLight',
  scale: (levels) => `La note maximale correspond à ${count(levels, 'niveau réussi', 'niveaux réussis')}.`,
  tagline: 'Observe les lumières, puis répète la suite.',
  description:
    'Regarde quatre boutons s’allumer, puis répète la suite. Un jeu gratuit qui garde ta mémoire en forme.',
  scoreName: 'Niveau',
  options: { sequence: 'Suite', order: 'Ordre', pace: 'Rythme', regain: 'Regagner des cœurs' },
  values: {
    fresh: 'Toujours nouvelle',
    growing: 'Croissante',
    forward: 'Dans l’ordre',
    reverse: 'À l’envers',
    calm: 'Calme',
    normal: 'Normal',
    brisk: 'Vif',
    false: 'Non',
    true: 'Oui',
  },
  mode: ({ sequence, order, pace, regain }) =>
    modeName(
      sequence === 'growing' ? 'Suite croissante' : 'Classique',
      order === 'reverse' && 'à l’envers',
      pace !== 'normal' && PACES[pace],
      regain && 'cœurs à regagner',
    ),
  level: (level) => `Niveau ${level}`,
  boast: (level) => `🔴🟡🟢🔵 Niveau ${level}`,
};

export const games: Catalogue['games'] = { spaceman, wordfinder, patternlight };
