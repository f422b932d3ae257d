import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const apiErrors: Translation<typeof en.apiErrors> = {
  'bad-name': 'Un pseudo compte de 1 à 20 caractères, dont au moins une lettre, un chiffre ou un émoji.',
  'blocked-name': 'Ce pseudo n’est pas autorisé. Choisis-en un autre.',
  'not-found':
    'Cet élément est introuvable sur le tableau des scores. Il a peut-être été supprimé ou a expiré, ou son lien est incomplet.',
  'unknown-code': 'Aucune salle n’a ce code. Vérifie-le, ou demande à ton prof.',
  'bad-listed-name':
    'Un nom d’élève compte de 1 à 40 caractères, dont au moins une lettre, un chiffre ou un émoji.',
  'class-too-large': 'Une liste de classe compte 500 noms au plus.',
  'same-name': 'Deux élèves de la liste de classe ont le même nom. Ajoutez une initiale pour les distinguer.',
  'unknown-key': 'Le tableau des scores ne connaît pas ce profil.',
  'no-key': 'Il manque la clé de ce lien. Il faut bien le copier en entier.',
  'not-the-owner': 'Il faut le lien du responsable de la salle. Veillez à le copier en entier.',
  guest: 'Un profil invité ne joue que dans sa propre salle.',
  expired: 'Une partie doit être terminée dans les 24 heures qui suivent sa création.',
  'bad-options': 'Le tableau des scores ne peut pas utiliser les réglages de ce jeu.',
  'unknown-game': 'Le tableau des scores n’a pas ce jeu.',
  'already-claimed': 'Quelqu’un d’autre a déjà revendiqué cette partie.',
  'rooms-only': 'Ce tableau des scores a des salles, mais pas de classements publics.',
  'wrong-password': 'Il faut le bon mot de passe pour créer une salle ici.',
  'player-full': 'Ce profil n’a plus de place sur le tableau des scores.',
  'room-full':
    'Cette salle est pleine. Son responsable peut retirer des résultats, ou créer une autre salle.',
  'unknown-edition': 'Le tableau des scores n’a pas les mots de ce jeu.',
  'too-large': 'C’est trop volumineux pour le tableau des scores.',
  'too-fast': 'Le chrono de cette partie a avancé plus vite que celui du tableau des scores.',
  'too-many-moves': 'Cette partie compte trop de coups pour le tableau des scores.',
  'too-many-requests': 'Le tableau des scores est très demandé. Merci de réessayer dans un instant.',
  unavailable: 'Le tableau des scores est indisponible pour le moment. Merci de réessayer un peu plus tard.',
  internal: 'Le tableau des scores a rencontré un problème.',
};
