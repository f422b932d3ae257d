import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const apiErrors: Translation<typeof en.apiErrors> = {
  'bad-name': 'Un pseudo compte de 1 à 20 caractères, dont au moins une lettre, un chiffre ou un émoji.',
  'blocked-name': 'Ce pseudo n’est pas autorisé. Choisis-en un autre.',
  'not-found':
    'Cet élément est introuvable dans le classement. Il a peut-être été supprimé ou a expiré, ou son lien est incomplet.',
  'unknown-code': 'Aucune salle n’a ce code. Vérifie-le, ou demande à ton prof.',
  'bad-listed-name':
    'Un nom d’élève compte de 1 à 40 caractères, dont au moins une lettre, un chiffre ou un émoji.',
  'class-too-large': 'Une liste de classe compte 500 noms au plus.',
  'same-name': 'Deux élèves de la liste de classe ont le même nom. Ajoutez une initiale pour les distinguer.',
  'unknown-key': 'Le classement ne connaît pas ce profil.',
  'no-key': 'Il manque la clé de ce lien. Il faut bien le copier en entier.',
  'not-the-owner': 'Il faut le lien du responsable de la salle. Veillez à le copier en entier.',
  guest: 'Un profil invité ne joue que dans sa propre salle.',
  expired: 'Une partie doit être terminée dans les 24 heures qui suivent sa création.',
  'bad-options': 'Le classement ne peut pas utiliser les réglages de ce jeu.',
  'unknown-game': 'Le classement n’a pas ce jeu.',
  'already-claimed': 'Cette partie appartient déjà à quelqu’un d’autre.',
  'rooms-only': 'Ce site a des salles, mais pas de classement public.',
  'wrong-password': 'Il faut le bon mot de passe pour créer une salle ici.',
  'player-full': 'Ce profil n’a plus de place dans le classement.',
  'room-full':
    'Cette salle est pleine. Son responsable peut retirer des résultats, ou créer une autre salle.',
  'unknown-edition': 'Le classement n’a pas les mots de ce jeu.',
  'too-large': 'C’est trop gros pour le classement.',
  'too-fast': 'Le chrono de cette partie a avancé plus vite que celui du classement.',
  'too-many-moves': 'Cette partie compte trop de coups pour le classement.',
  'too-many-requests': 'Le classement est très demandé. Merci de réessayer dans un instant.',
  unavailable: 'Le classement est indisponible pour le moment. Merci de réessayer un peu plus tard.',
  internal: 'Le classement a rencontré un problème.',
};
