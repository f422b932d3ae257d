import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const files: Translation<typeof en.files> = {
  title: 'Ou téléchargez-le',
  aboutFile:
    'Un seul fichier, qu’il suffit d’ouvrir pour jouer, sans Internet. Vous ne recevez aucun résultat.',
  file: 'Télécharger un fichier HTML',
  aboutPackage:
    'Un paquet pour Moodle, Canvas ou une autre plateforme de cours. Il transmet la meilleure partie terminée de chaque élève.',
  passMark: 'Note requise, sur 100',
  package: 'Télécharger un paquet SCORM',
  made: 'C’est prêt. Regardez dans vos téléchargements.',
  notLoaded: 'Impossible de créer le fichier. Vérifiez votre connexion, puis réessayez.',
  notRunning:
    'Si aucun jeu n’apparaît, enregistre ce fichier et ouvre-le dans un navigateur\u00a0: Safari 16.4, Chrome 111, Firefox 121 ou plus récent.',
};
