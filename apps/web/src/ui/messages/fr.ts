import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const controls: Translation<typeof en.controls> = {
  close: 'Fermer',
  cancel: 'Annuler',
  tryAgain: 'Réessayer',
  loading: 'Chargement…',
  watch: 'Revoir la partie',
  share: 'Partager',
  copy: 'Copier',
  copyOf: 'Copier\u00a0: {label}',
  copied: 'Copié.',
  selected: 'Le texte est sélectionné. Il ne reste qu’à le copier.',
  saveQrCode: 'Enregistrer le code QR',
  tooLongForQrCode:
    'Cette liste est trop longue pour un code QR. Il faut partager le lien, retirer des mots ou raccourcir les définitions.',
  safariWarning:
    'Après une semaine sans visite, ce navigateur peut effacer tout ce qu’Orbit Arcade garde ici, clés et historique compris.',
  outOfDate:
    'Le classement ne répond pas\u00a0: cette page n’est peut-être pas à jour. Elle s’actualisera toute seule.',
};

export const nav: Translation<typeof en.nav> = {
  name: 'Orbit Arcade',
  home: 'Accueil',
  homeLabel: 'Accueil d’Orbit Arcade',
  progress: 'Progrès',
  make: 'Créer un jeu',
  privacy: 'Vie privée',
  language: 'Langue',
  play: 'Jouer',
  playGame: 'Jouer à {game}',
  create: 'Créer',
};
