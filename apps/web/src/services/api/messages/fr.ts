import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const apiErrors: Translation<typeof en.apiErrors> = {
  'bad-name': 'Un pseudo compte de 1 à 20 caractères, dont au moins une lettre, un chiffre ou un émoji.',
  'blocked-name': 'Ce pseudo n’est pas autorisé. Choisis-en un autre.',
  'not-found':
    'Cet élément est introuvable dans le classement. Il a peut-être été supprimé ou a expiré, ou son lien est incomplet.',
  'unknown-code': 'Aucune classe n’a ce code. Vérifie-le, ou demande à ton prof.',
  'unknown-card': 'Cette carte ne marche pas. Vérifie son code, ou demande une autre carte à ton prof.',
  'link-closed': 'Cette classe ne prend pas de nouveaux noms. Utilise ta carte, ou demande à ton prof.',
  'door-closed': 'La porte est fermée. Utilise ta carte, ou demande à ton prof.',
  'not-open-yet': 'Ce travail n’a pas encore commencé.',
  'too-many-newcomers':
    'Cette classe a 500 élèves à confirmer, et c’est le maximum. Son enseignant peut les accepter ou les retirer.',
  'too-many-rooms': 'Une classe compte 1\u00a0000 travaux au plus. Supprimez-en, ou créez une autre classe.',
  'too-many-groups': 'Une classe compte 20 groupes au plus.',
  'too-many-corrections': 'Une liste peut être corrigée 50 fois au plus. Redonnez-la comme nouveau travail.',
  'name-taken':
    'Ce nom est déjà pris dans la classe. Ajoutez une initiale ou, si c’est la même personne, fusionnez les deux.',
  'bad-group-name': 'Il faut un nom pour le groupe.',
  'same-group': 'Un autre groupe a déjà ce nom.',
  'same-word': 'Ce mot est déjà dans la liste.',
  'bad-dates': 'Un travail doit commencer dans les 400 jours, et ne peut pas finir avant son début.',
  changed:
    'Quelqu’un vient de modifier cela\u00a0: votre changement n’a donc pas été fait. Vérifiez, puis réessayez.',
  'read-only':
    'Le lien d’assistant permet seulement de voir la classe. Pour la modifier, il faut le lien personnel de l’enseignant.',
  'unknown-route': 'Cette page et le classement n’ont pas la même version. Il faut recharger la page.',
  'bad-listed-name':
    'Un nom d’élève compte de 1 à 40 caractères, dont au moins une lettre, un chiffre ou un émoji.',
  'class-too-large': 'Une liste de classe compte 500 noms au plus.',
  'same-name': 'Deux élèves de la liste de classe ont le même nom. Ajoutez une initiale pour les distinguer.',
  'unknown-key': 'Le classement ne connaît pas ce profil.',
  'no-key': 'Il manque la clé de ce lien. Il faut bien le copier en entier.',
  'not-the-owner': 'Ce lien n’ouvre pas la classe. Il a peut-être été remplacé, ou il est incomplet.',
  guest: 'L’élève est dans une autre classe.',
  expired: 'Une partie doit être terminée dans les 24 heures qui suivent sa création.',
  'bad-options': 'Le classement ne peut pas utiliser les réglages de ce jeu.',
  'unknown-game': 'Le classement n’a pas ce jeu.',
  'already-claimed': 'Cette partie appartient déjà à quelqu’un d’autre.',
  'rooms-only': 'Ce site a des classes, mais pas de classement public.',
  'wrong-password': 'Il faut le bon mot de passe pour créer une classe ici.',
  'player-full': 'Ce profil n’a plus de place dans le classement.',
  'room-full': 'Ce travail n’a plus de place pour d’autres parties. Ton prof peut en retirer.',
  'unknown-edition': 'Le classement n’a pas les mots de ce jeu.',
  'too-large': 'C’est trop gros pour le classement.',
  'too-fast': 'Le chrono de cette partie a avancé plus vite que celui du classement.',
  'too-many-moves': 'Cette partie compte trop de coups pour le classement.',
  'too-many-requests': 'Le classement est très demandé. Merci de réessayer dans un instant.',
  unavailable: 'Le classement est indisponible pour le moment. Merci de réessayer un peu plus tard.',
  internal: 'Le classement a rencontré un problème.',
  'already-set':
    'Un essai précédent a bien donné ce travail, sans vos derniers changements. Regardez dans «\u00a0Travail\u00a0». Pour donner aussi celui-ci, appuyez de nouveau.',
  'history-full':
    'Le classement n’a plus de place pour d’autres parties. Les tiennes restent sur cet appareil.',
  'bad-club-name':
    'Le nom d’un club compte de 1 à 40 caractères, dont au moins une lettre, un chiffre ou un émoji.',
  'unknown-club': 'Tu n’es pas dans ce club. Demande son lien.',
  'unknown-link': 'Aucun club n’a ce lien. Il a peut-être changé\u00a0: demande le nouveau.',
  removed: 'Ton profil a été retiré de ce club, donc ce lien ne te permet pas d’y revenir.',
  'not-the-club-owner': 'Seule la personne qui s’occupe du club peut le faire.',
  'club-full': 'Ce club est complet. Il a 100 membres.',
  'too-many-clubs': 'Tu es dans 20 clubs, c’est le maximum. Quittes-en un d’abord.',
  'play-first': 'Joue d’abord à ce défi.',
  'nickname-taken':
    'Quelqu’un a déjà ce pseudo dans ce club. Si c’est toi, relie cet appareil avec ton code de secours. Sinon, choisis-en un autre.',
};
