import type { Catalogue } from '../catalogue.js';
import { count, figure } from './count.js';
import { languageName } from './languages.js';

export const pages: Catalogue['pages'] = {
  name: 'Orbit Arcade',
  homeLink: 'Accueil',
  homeLinkLabel: 'Accueil d’Orbit Arcade',
  progressLink: 'Progrès',
  language: 'Langue',
  darkTheme: 'Thème sombre',
  needsScripts: 'Ce jeu a besoin de JavaScript.',
  embed: {
    noScripts: 'Cette page ne permet pas de lancer le jeu ici.',
    link: 'Ouvrir le jeu',
    howToOpen: 'Si rien ne se passe, ouvre ce lien dans un nouvel onglet.',
  },
  home: {
    title: 'Orbit Arcade\u00a0: trois petits jeux',
    description:
      'Spaceman, Wordfinder et PatternLight\u00a0: trois jeux gratuits, avec un nouveau défi chaque jour. Sans compte, sans pub, et jouables hors ligne.',
    heading: 'Trois petits jeux.',
    subheading: 'Un nouveau défi par jour.',
    code: 'Code salle',
    join: 'Entrer',
    invitation: 'Joue avec tes propres mots',
    invitationText:
      'Transforme une liste de mots en jeu d’orthographe ou de devinettes. Partage-le par lien, avec une classe ou sur ton site.',
    playground: 'Atelier pour les sites web',
    promise: 'Sans compte, sans pub, sans pistage. Jouable hors ligne.',
  },
  make: {
    title: 'Créer un jeu',
    description:
      'Créez un jeu avec vos propres mots, et partagez-le par lien, avec une classe ou sur un site.',
  },
  daily: {
    title: 'Les défis du jour',
    description:
      'Trois nouveaux défis chaque jour, un résultat à partager, et les jours passés pour t’entraîner.',
  },
  progress: {
    title: 'Tes progrès',
    description: 'Tes records, séries, graphiques et replays, gardés dans ton navigateur.',
  },
  room: {
    title: 'Votre salle',
    description: 'Le code, les élèves et le bilan d’une salle, pour son responsable.',
  },
  privacy: {
    title: 'Vie privée',
    description: 'Ce qu’Orbit Arcade conserve, où, pour combien de temps, et qui peut le voir.',
  },
  credits: {
    title: 'Crédits',
    description: 'Les sources et les licences des mots, des polices et du code d’Orbit Arcade.',
    words:
      'Les mots anglais viennent de SCOWL, de Kevin Atkinson et d’autres auteurs, et leurs formes de base de WordNet 3.0, de l’université de Princeton. Le sens des mots a été rédigé par un modèle d’IA. L’ordre de familiarité repose sur les fréquences des mots dans OpenSubtitles, via OPUS et zxcvbn-ts. Le supplément, les thèmes et les listes de mots inappropriés ont été étiquetés par un modèle d’IA.',
    otherWords:
      'Les mots espagnols viennent du dictionnaire de Santiago Bosio et d’autres auteurs, et de la liste de mots espagnols de Debian. Les mots français viennent du dictionnaire d’Olivier R. et d’autres auteurs. Les deux dictionnaires sont utilisés sous la Mozilla Public License. Les mots à afficher ont été choisis par un modèle d’IA.',
    translations:
      'Les traductions de l’arcade ont été rédigées par un modèle d’IA. Les corrections sont les bienvenues.',
    fonts:
      'Les polices sont Bungee Inline, Luckiest Guy et Orbitron, les deux premières réduites aux lettres utilisées. L’arcade elle-même est sous licence MIT.',
    notices: 'Mentions pour les mots et les polices',
    licences: 'Licences des bibliothèques',
  },
};

export const home: Catalogue['home'] = {
  play: 'Jouer',
  playGame: (game) => `Jouer à ${game}`,
  daily: 'Défi',
  dailyOf: (game) => `Défi du jour\u00a0: ${game}`,
  waiting: 'Un nouveau défi t’attend',
  started: 'Le défi du jour est en cours',
  quit: '✓ Joué aujourd’hui',
  done: (score) => `✓ Fini aujourd’hui\u00a0: ${figure(score)}`,
  withStreak: (status, days) => `${status} · série de ${count(days, 'jour', 'jours')}`,
};

// Both players (tu) and teachers (vous) read these, so they address nobody.
export const controls: Catalogue['controls'] = {
  close: 'Fermer',
  cancel: 'Annuler',
  tryAgain: 'Réessayer',
  loading: 'Chargement…',
  watch: 'Regarder',
  share: 'Partager',
  copy: 'Copier',
  copyOf: (label) => `Copier\u00a0: ${label}`,
  copied: 'Copié.',
  selected: 'Le texte est sélectionné. Il ne reste qu’à le copier.',
  saveQrCode: 'Enregistrer le code QR',
  tooLongForQrCode:
    'Cette liste est trop longue pour un code QR. Il faut partager le lien, retirer des mots ou raccourcir les définitions.',
};

export const words: Catalogue['words'] = {
  label: 'Langue des mots',
  in: (language) => `En ${languageName(language)}`,
  offer: (language) => `Jouer avec des mots en ${languageName(language)}`,
};
