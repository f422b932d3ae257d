import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const spaceman: Translation<typeof en.spaceman> = {
  title: 'Spaceman',
  tagline: 'Devine le mot et lance la fusée.',
  description:
    'Devine le mot lettre par lettre et lance la fusée. Un jeu de lettres gratuit pour tous les âges.',
  scoreName: 'Score',
  scoreInSentence: 'score',
  scale: {
    one: 'La note maximale correspond à {count} mot trouvé sans indice.',
    other: 'La note maximale correspond à {count} mots trouvés sans indice.',
  },
  scaleOfSpelling: {
    one: 'La note maximale correspond à {count} mot réussi du premier coup, sans indice.',
    other: 'La note maximale correspond à {count} mots réussis du premier coup, sans indice.',
  },
  options: {
    task: 'À quoi jouer',
    cue: 'Pour découvrir le mot',
    capitals: 'Majuscules',
    difficulty: 'Difficulté',
    length: 'Lettres par mot',
    seconds: 'Temps par mot',
    rounds: 'Mots par partie',
    words: 'Saisissez ou collez vos mots, ou déposez un fichier ici',
    language: 'Langue de votre liste',
    clueLanguage: 'Langue des définitions',
    topic: 'Thème',
    input: 'Comment écrire les mots',
    order: 'Ordre des mots',
  },
  activities: {
    test: {
      label: 'Dictée de mots',
      about: 'Leur appareil dit chaque mot. Ils ont un seul essai, et voient leur résultat à la fin.',
    },
    clueTest: {
      label: 'Test d’après les définitions',
      about: 'Ils ne voient que la définition. Ils ont un seul essai, et voient leur résultat à la fin.',
    },
    guess: {
      label: 'Deviner les lettres',
      about:
        'Ils trouvent chaque mot lettre par lettre. C’est pour s’amuser\u00a0: l’orthographe n’est pas évaluée.',
    },
    look: { label: 'Voir, cacher, écrire', about: 'Ils voient le mot, le cachent, puis l’écrivent.' },
    listen: {
      label: 'Écouter et écrire',
      about: 'Leur appareil dit le mot. S’il n’a pas de voix pour cette langue, il montre le mot.',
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
  withoutClues:
    'Il faut à ces mots une définition qui ne les dévoile pas. En attendant, ils sont montrés, et signalés comme tels\u00a0: {words}.',
  sameClue: 'Ces mots ont la même définition, chacun est donc accepté\u00a0: {words}.',
  soundAlike:
    'Ces mots se prononcent comme d’autres. Donnez à chacun pour définition une phrase, qui sera dite avec lui\u00a0: {words}.',
  capitalsCount: 'Les majuscules comptent, ces mots doivent donc garder les leurs\u00a0: {words}.',
  values: {
    beginner: 'Facile',
    medium: 'Moyen',
    expert: 'Difficile',
    any: 'Peu importe',
    streak: 'Jusqu’à perdre',
    ignore: 'Ne comptent pas',
    count: 'Comptent',
    keyboard: 'Au clavier',
    tiles: 'Avec des lettres à placer, pour lecteurs débutants',
    shuffled: 'Au hasard',
    listed: 'Comme dans la liste',
  },
  seconds: { zero: 'Sans limite', one: '{count} seconde', other: '{count} secondes' },
  daily: { one: '{count} point', other: '{count} points' },
  boast: { one: '{marks} {count} point', other: '{marks} {count} points' },
  longRun: { one: '{count} mot {marks}', other: '{count} mots {marks}' },
  modes: {
    ownList: 'Liste personnelle',
    look: 'voir et écrire',
    listen: 'écouter et écrire',
    clue: 'écrire d’après la définition',
    capitals: 'les majuscules comptent',
    words: { one: 'un mot', other: '{count} mots' },
    wordsOfLength: { one: 'un mot de {length} lettres', other: '{count} mots de {length} lettres' },
    streak: 'mots de suite',
    streakOfLength: 'mots de {length} lettres à la suite',
    seconds: { one: '{count} seconde par mot', other: '{count} secondes par mot' },
    topic: 'À thème',
    test: 'test',
    tiles: 'avec lettres à placer',
  },
  scaleOfTest: {
    one: 'La note maximale correspond à {count} mot réussi. C’est le premier essai qui compte.',
    other: 'La note maximale correspond à {count} mots réussis. C’est le premier essai qui compte.',
  },
};
