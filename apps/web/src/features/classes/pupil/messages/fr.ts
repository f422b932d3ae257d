import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const pupil: Translation<typeof en.pupil> = {
  who: 'Qui joue\u00a0?',
  play: 'Jouer',
  isItStill: 'C’est toujours {name}\u00a0?',
  yesItIs: 'Oui, je suis {name}',
  someoneElse: 'Non, c’est quelqu’un d’autre',
  pickName: 'Qui joue\u00a0? Choisis ton nom.',
  notListed: 'Mon nom n’est pas là',
  backToNames: 'Choisir mon nom',
  card: 'Le code de ta carte',
  haveCard: 'J’ai ma carte',
  noCard: 'Je n’ai pas de carte',
  everyoneSees:
    'Ton prof voit tes parties. Dans ta classe, les autres voient ton record, et peut-être ton nom.',
  teacherSees: 'Ton prof voit tes parties.',
  tooManyCodes: 'Trop de mauvais codes ont été tapés ici. Attends une minute, puis réessaie.',
  forgotten:
    'La classe ne reconnaît pas {name} pour le moment. Reconnecte-toi pour envoyer les parties en attente.',
  noClassYet: 'Tape le code de ta classe, ou celui de ta carte, sur la page d’accueil d’Orbit Arcade.',
  myWork: 'Mon travail',
  hello: 'Bonjour, {name}',
  begun: 'Continuer',
  known: '{known} sur {marked}',
  score: 'Score\u00a0: {score}',
  waiting: 'Fait',
  nothingNow: 'Rien à faire pour le moment.',
  doneBefore: 'Déjà fait',
  offline: 'Pas d’Internet. Tu peux jouer quand même\u00a0: ton travail sera envoyé plus tard.',
  rememberMe: 'Cet appareil est à moi. Se souvenir de moi',
  nextPlayer: 'Au suivant',
  askForNextPlayer: 'Quitter la partie\u00a0?',
  unfinishedWarning:
    '{name} n’a pas fini une partie. Si quelqu’un d’autre joue, {name} devra la recommencer.',
  openBoard: 'Records',
  bests: 'Record de chaque élève',
  unnamed: 'Quelqu’un de la classe',
  nobodyYet: 'Personne n’a encore fini.',
  rankingHidden: 'Ton prof ne montre pas les scores.',
};
