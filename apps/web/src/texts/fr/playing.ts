import type { Catalogue } from '../catalogue.js';
import { count, figure } from './count.js';

export const gamePage: Catalogue['gamePage'] = {
  menu: 'Menu',
  withCaption: (label, caption) => `${label}\u00a0: ${caption}`,
  switchFrom: { dark: 'Thème clair', light: 'Thème sombre' },
  freePlay: 'Jeu libre',
  dailyPuzzle: 'Défi du jour',
  allDailies: 'Les trois défis du jour',
  progress: 'Progrès et replays',
  ownGame: 'Un jeu créé pour toi',
  editOwnGame: 'Modifier ce jeu (montre ses mots)',
  madeRoom: 'Faute de place, certains replays n’ont pas été gardés. Tous tes scores sont là.',
};

export const daily: Catalogue['daily'] = {
  of: (date) => `Défi · ${date}`,
  practiceOf: (date) => `Entraînement · ${date}`,
  aboutPractice: (date) => `Le défi du ${date}, pour t’entraîner.`,
  backToDay: 'Les défis de ce jour-là',
  playToday: 'Défi du jour',
  finishYesterday: 'Finir le défi d’hier',
  begin: 'Jouer aux défis du jour',
  next: (game) => `Suivant\u00a0: ${game}`,
  seeSummary: 'Résultats du jour',
  firstTry: 'Seul ton premier essai compte.',
  toBeat: (date, score) => `C’est aussi ton défi du ${date} (à battre\u00a0: ${figure(score)})`,
  done: (scoreName, score) =>
    `Premier essai\u00a0: ${scoreName.toLowerCase()} ${figure(score)}. Place à l’entraînement.`,
  played: 'Premier essai non terminé. Place à l’entraînement.',
  justDone: (streak) =>
    streak > 1 ? `Défi fini\u00a0! ${figure(streak)} jours de suite.` : 'Défi fini\u00a0!',
  quitWarning: 'Seul le premier essai d’un défi du jour compte. Si tu quittes, ce jour restera sans score.',
};

export const dailies: Catalogue['dailies'] = {
  statuses: {
    waiting: 'Pas encore joué',
    missed: 'Pas joué',
    started: 'En cours',
    quit: 'Pas fini',
  },
  progress: (played, all) => `${count(played, 'joué', 'joués')} sur ${all}`,
  allDone: (all) => `Les ${all} sont finis\u00a0!`,
  practised: (status, result) => `${status}. Record à l’entraînement\u00a0: ${result}`,
  streak: (days) => `Série de ${count(days, 'jour', 'jours')}`,
  goOn: 'Continuer',
  open: 'Ouvrir',
  practise: 'S’entraîner',
  toToday: 'Les défis du jour',
  tomorrow: (milliseconds) => {
    const minutes = Math.ceil(milliseconds / 60_000);
    const hours = Math.floor(minutes / 60);
    const parts = [
      hours > 0 && count(hours, 'heure', 'heures'),
      minutes % 60 > 0 && count(minutes % 60, 'minute', 'minutes'),
    ];
    return `Nouveaux défis dans ${parts.filter(Boolean).join(' et ')}.`;
  },
  share: 'Ta journée, à partager',
  heading: (date) => `Orbit Arcade · ${date}`,
  line: (emblem, game, result) => `${emblem} ${game}\u00a0: ${result}`,
  pastDays: 'Jours passés',
  calendar: 'Défis du jour',
  aboutCalendar:
    'Chaque point plein est un défi que tu as joué. Choisis un jour passé pour t’entraîner sur ses défis.',
  day: (date, games) => `${date}\u00a0: ${games.length > 0 ? games.join(', ') : 'aucun défi joué'}`,
  previousMonth: 'Mois précédent',
  nextMonth: 'Mois suivant',
};

export const result: Catalogue['result'] = {
  shareFirstTry: 'Partager le 1er essai',
  compare: 'Comparer',
  toBeatShort: (score) => `À battre\u00a0: ${figure(score)}`,
  title: 'Résultat',
  toBeat: (scoreName, score) => `${scoreName} à battre\u00a0: ${figure(score)}`,
  against: (mine, theirs) => `Premiers essais\u00a0: toi ${figure(mine)}, ton adversaire ${figure(theirs)}.`,
  nowPractice: (toBeat) => `${toBeat}. Premier essai non terminé\u00a0: place à l’entraînement.`,
  quitWarning:
    'Seul ton premier essai est comparé à celui de ton adversaire. Si tu quittes, tu n’auras pas de score à comparer.',
  won: 'Tu gagnes\u00a0!',
  drawn: 'Match nul.',
  lost: 'Ton adversaire gagne.',
  you: 'Toi',
  friend: 'Adversaire',
  firstTry: 'Premier essai',
  watchOf: (who) => `Regarder\u00a0: ${who}`,
  challenge: 'Proposer un duel',
  dailyOf: (date) => `défi du ${date}`,
  invitation: (link) => `Tu peux faire mieux\u00a0? ${link}`,
  noReplay: 'Le replay de cette partie n’est pas sur cet appareil\u00a0: il n’y a pas de lien à partager.',
};

export const replay: Catalogue['replay'] = {
  heading: (scoreName, score, player) =>
    `${player ?? 'Replay'}\u00a0: ${scoreName.toLowerCase()} ${figure(score)}`,
  back: 'Retour aux résultats',
  play: 'Lancer le replay',
  pause: 'Mettre le replay en pause',
  position: 'Position dans le replay',
  positionOf: (at, length) => `${at} sur ${length}`,
  speed: 'Vitesse',
  times: (speed) => `×${figure(speed)}`,
};
