import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const room: Translation<typeof en.room> = {
  who: 'Qui joue\u00a0?',
  play: 'Jouer',
  isItStill: 'C’est toujours {name}\u00a0?',
  yesItIs: 'Oui, je suis {name}',
  someoneElse: 'Non, c’est quelqu’un d’autre',
  pickName: 'Qui joue\u00a0? Choisis ton nom.',
  typeListedName: 'Tape ton nom comme ton prof l’écrit.',
  unnamed: 'Quelqu’un de la classe',
  notListed: 'Mon nom n’est pas là',
  everyoneSees:
    'Ton prof voit tes parties. Dans cette salle, les autres voient ton record, et peut-être ton nom.',
  teacherSees: 'Ton prof voit tes parties. Les autres ne voient pas ton score.',
  tooManyCodes:
    'Trop de mauvais codes ont été tapés ici. Attends une minute, ou utilise le lien ou le code QR de ton prof.',
  nextPlayer: 'Au suivant',
  askForNextPlayer: 'Quitter la partie\u00a0?',
  nextPlayerWarning: '{name} n’a pas fini. Sa partie sera effacée, sans score.',
  openBoard: 'Classement de la salle',
  untitled: 'Cette salle',
  bests: 'Record de chaque élève',
  nobodyYet: 'Personne n’a encore fini.',
  rankingHidden: 'Cette salle ne montre pas son classement.',
  forgotten:
    'Cette salle ne reconnaît pas {name} pour le moment. Indique de nouveau ce nom pour envoyer les parties en attente.',
};
