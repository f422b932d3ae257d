import type { Translation } from '../../../../i18n/translations.js';
import type * as en from './en.js';

export const messages: Translation<typeof en.messages> = {
  tagline: 'Écris le mot pour lancer la fusée.',
  help: `Regarde le mot, écoute-le ou lis sa définition. Puis écris-le, et appuie sur Valider.
Les accents, traits d’union et apostrophes comptent. Pas le point ni le point d’interrogation à la fin.
Un mot mal écrit allume une alerte et te montre où est l’erreur. À la cinquième, la fusée fait boum\u00a0!
Un indice montre une lettre et coûte un essai.
Tu sais un mot si tu l’écris bien du premier coup, sans indice.
Un mot rapporte 10 points pour chaque essai qui te reste.
Au clavier, Échap met en pause. Avec un lecteur d’écran, «\u00a0?\u00a0» lit le jeu à voix haute.`,
  livesLeft: { one: '{count} essai restant', other: '{count} essais restants' },
  misses: 'Tu as écrit',
  won: 'Su',
  tally: { one: '{count} mot su sur {rounds}', other: '{count} mots sus sur {rounds}' },
  allShown: 'Mots tous montrés',
  rightInTheEnd: 'Réussis avec un autre essai ou un indice\u00a0: {count}.',
  rightButShown: 'Réussis après avoir vu le mot\u00a0: {count}.',
  capitalsCount: 'Les majuscules comptent.',
  capitalsIgnored: 'Les majuscules ne comptent pas.',

  lookPrompt: 'Regarde le mot, puis cache-le.',
  noVoice: 'Cet appareil ne peut pas dire ces mots\u00a0: regarde, puis cache.',
  noClue: 'Pas de définition pour ce mot\u00a0: regarde, puis cache.',
  listenPrompt: 'Écoute, puis écris le mot.',
  writePrompt: 'Écris le mot.',
  wordToSpell: 'Le mot est {word}\u00a0: {letters}.',
  cover: 'Cacher',
  hear: 'Écouter',
  voice: 'Voix',
  tryVoice: 'Essayer cette voix',
  noVoices: 'Cet appareil ne peut pas dire ces mots\u00a0: ils sont montrés, et signalés comme tels.',
  shift: 'Majuscule',
  attempt: 'Ta réponse',
  erase: 'Effacer une lettre',
  halfSpace: 'demi-espace',
  check: 'Valider',
  soFar: 'Pour l’instant\u00a0: {letters}.',
  nothingWritten: 'Rien n’est écrit.',

  nearMiss: 'Presque\u00a0!',
  misspelled: 'Pas encore.',
  youWrote: 'Tu as écrit {letters}.',
  markWrong: '{letter} est à changer.',
  markExtra: '{letter} est en trop.',
  markSwapped: 'Deux lettres sont inversées.',
  markMissing: 'Il manque quelque chose.',
  markMany: 'Regarde les endroits marqués.',
  wrongLetter: '{letter} (à changer)',
  extraLetter: '{letter} (en trop)',
  swappedLetter: '{letter} (à inverser)',
  missingLetter: '(il manque quelque chose)',
  'empty-attempt': 'Écris d’abord le mot.',
  'already-tried': 'Tu l’as déjà écrit comme ça.',
  'too-long': 'C’est trop long\u00a0: 80 caractères au plus.',
  'last-life': 'Pas d’indice au dernier essai.',
  hintCost: 'coûte un essai',
  pass: 'Passer',
  finish: 'Terminer',
  handIn: 'Suivant',
  wordOf: 'Mot {round} sur {rounds}.',
  wroteBefore: 'Pour le mot d’avant\u00a0: {word}',
  tilesUsed: 'Avec des lettres à placer.',
  lookAtIt: 'Regarde',
  makeIt: 'Forme le mot',
  lookAgain: 'Regarde encore',
  tryOnceMore: 'Essaie encore',
  copyIt: 'Copie le mot',
  tapTiles: 'Touche les lettres.',
  tapButton: 'Maintenant, touche le gros bouton.',
  wellDone: 'Bravo\u00a0!',
  allDone: 'Tu as fini\u00a0! Montre-le à un adulte.',
};

export const test: Translation<typeof en.test> = {
  tagline: 'Un test. Le résultat arrive à la fin.',
  help: 'Regarde le mot, écoute-le ou lis sa définition. Puis écris-le, et appuie sur Suivant.\nTu as un seul essai par mot, sans indice. Si tu ne sais pas, appuie sur Passer.\nÀ la fin, tu vois le résultat de chaque mot. Un mot juste vaut 10 points.\nLes accents, les traits d’union et les apostrophes comptent.\nAu clavier, Échap met en pause. Avec un lecteur d’écran, «\u00a0?\u00a0» lit le jeu à voix haute.',
};

export const tiles: Translation<typeof en.tiles> = {
  tagline: 'Forme le mot pour lancer la fusée.',
  help: 'Regarde le mot ou écoute-le. Touche ses lettres dans l’ordre, puis le gros bouton.\nLe haut-parleur redit le mot. La flèche avec une croix retire une lettre.\nSi tu te trompes, tu vois où est l’erreur. Après cinq erreurs, tu copies le mot.',
  explosion: 'Bien copié\u00a0!',
};

export const tileTest: Translation<typeof en.tileTest> = {
  tagline: test.tagline,
  help: 'Écoute le mot. Touche ses lettres dans l’ordre, puis le gros bouton.\nTu as un seul essai par mot. Si tu ne sais pas, appuie sur Passer.\nÀ la fin, tu vois le résultat de chaque mot.',
};
