import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const daily: Translation<typeof en.daily> = {
  of: 'Défi · {date}',
  practiceOf: 'Entraînement · {date}',
  aboutPractice: 'Le défi du {date}, pour t’entraîner.',
  backToDay: 'Les défis de ce jour-là',
  playToday: 'Défi du jour',
  finishYesterday: 'Finir le défi d’hier',
  begin: 'Jouer aux défis du jour',
  next: 'Suivant\u00a0: {game}',
  seeSummary: 'Résultats du jour',
  firstTry: 'Seul ton premier essai compte.',
  toBeat: 'C’est aussi ton défi du {date} (à battre\u00a0: {score})',
  done: 'Premier essai\u00a0: {scoreName} {score}. Place à l’entraînement.',
  played: 'Premier essai non terminé. Place à l’entraînement.',
  quitWarning: 'Seul le premier essai d’un défi du jour compte. Si tu quittes, ce jour restera sans score.',
  streak: 'Jours de suite',
  spread: 'Tes premiers essais',
  bar: { one: 'À partir de {least}\u00a0: {count} jour', other: 'À partir de {least}\u00a0: {count} jours' },
  justDone: 'Défi fini\u00a0!',
  endedElsewhere: 'Ce défi a été terminé sur un autre appareil, donc cette partie devient un entraînement.',
};

export const dailies: Translation<typeof en.dailies> = {
  statuses: { waiting: 'Pas encore joué', missed: 'Pas joué', started: 'Commencé', quit: 'Pas fini' },
  progress: { one: '{count} joué sur {all}', other: '{count} joués sur {all}' },
  allDone: 'Les {all} sont finis\u00a0!',
  practised: '{status}. Record à l’entraînement\u00a0: {result}',
  streak: { one: '{count} jour', other: '{count} jours de suite' },
  goOn: 'Continuer',
  open: 'Ouvrir',
  practise: 'S’entraîner',
  toToday: 'Les défis du jour',
  tomorrow: 'Nouveaux défis dans {duration}.',
  share: 'Ta journée, à partager',
  heading: 'Orbit Arcade #{number} · {date}',
  line: '{emblem} {game}\u00a0: {result}',
  pastDays: 'Jours passés',
  aboutCalendar:
    'Chaque point plein est un défi que tu as joué. Choisis un jour pour t’entraîner sur ses défis.',
  day: '{date}\u00a0: {games}',
  dayNotPlayed: '{date}\u00a0: aucun défi joué',
  previousMonth: 'Mois précédent',
  nextMonth: 'Mois suivant',
};
