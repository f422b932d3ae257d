import type { Catalogue } from '../catalogue.js';

// A text that both players (tu) and teachers (vous) can meet addresses nobody.
export const problems: Catalogue['problems'] = {
  deadEnd: 'Impossible d’ouvrir ce lien',
  notLoaded: 'Le chargement a échoué',
  goHome: 'Aller à l’arcade',
  unexpected: 'Cela n’a pas marché. Il peut être utile de vérifier la connexion, puis de réessayer.',
  wordsNotLoaded: 'Impossible de charger les mots. Il faut vérifier la connexion, puis réessayer.',
  noSuchGame: (id) => `Il n’y a pas de jeu nommé «\u00a0${id}\u00a0» ici.`,
  noGameNamed: (games) =>
    `Cette adresse n’indique aucun jeu. Il faut ajouter ?game= et l’un de ces noms\u00a0: ${games.join(', ')}.`,
  badParent: 'parent doit être une adresse comme https://ecole.example.',
  badColour: (name) => `${name} doit être une couleur. Dans une adresse, son # s’écrit %23.`,
  ownGameLost:
    'Il manque à cette adresse les mots et les réglages du jeu. Utilise le lien sous le jeu, ou demandes-en un.',
  unknownParameter: (name, known) => `«\u00a0${name}\u00a0» ne figure pas parmi ${known.join(', ')}.`,
  newerHistory: 'Ton historique vient d’une version plus récente de l’arcade. Il est resté tel quel.',
  noHistory: 'Ce navigateur ne garde pas d’historique.',
  noSpace: 'Il n’y a plus de place sur cet appareil pour compléter ton historique.',
  noScoreboard: 'Ce site n’a pas de tableau des scores.',
  unreachable: 'Le tableau des scores est injoignable pour le moment.',
  updated: 'L’arcade a été mise à jour. Il faut charger la nouvelle version pour continuer.',
  update: 'Charger la nouvelle version',
};

export const links: Catalogue['links'] = {
  mangled: 'Ce lien est abîmé ou incomplet. Il faut le redemander, et bien le copier en entier.',
  tooLong: 'Ce lien est trop long pour être ouvert.',
  doesNotFit: 'C’est trop long pour tenir dans un lien.',
  newer: 'Ce lien a été créé par une version plus récente de l’arcade.',
  unknownEdition: (game) => `Cette partie a été jouée avec une édition de ${game} que ce site n’a pas.`,
  unknownWords: 'Ce site n’a pas les mots de la langue de ce jeu.',
  doesNotCheckOut: 'Cette partie n’est pas valide.',
  unfinished: 'Cette partie n’a pas été terminée.',
  badSetUp: 'Ce jeu est mal réglé.',
  noSuchDate: (date) => `La date «\u00a0${date}\u00a0» n’existe pas. Il faut vérifier le lien.`,
  listGone:
    'Cette liste n’est pas dans ce navigateur. Elle a peut-être été supprimée, ou créée sur un autre appareil.',
  noRoomKey:
    'Ce navigateur n’a pas la clé de cette salle. Ouvrez d’abord votre lien personnel vers la salle.',
  replayGone: 'Ce replay n’est pas sur cet appareil. Il a peut-être été effacé pour faire de la place.',
};

export const details: Catalogue['details'] = {
  'bad-move': ({ move = '' }) => `Son coup ${move} est impossible.`,
  'unknown-key': ({ key = '' }) => `Il n’y a pas de réglage nommé ${key}.`,
  'bad-value': ({ key = '' }) => `Le réglage ${key} a une valeur inutilisable.`,
  'bad-list': ({ most = '' }) => `Une liste compte ${most} mots au plus.`,
  'bad-entry': ({ entry = '' }) =>
    `Le mot ${entry} ou sa définition dépasse la longueur permise, ou ce mot a trop d’autres réponses.`,
  'no-letter': ({ entry = '', word = '' }) =>
    `Le mot ${entry}, «\u00a0${word}\u00a0», n’a aucune lettre à deviner.`,
  'too-many-answers': ({ most = '' }) =>
    `Les autres bonnes réponses d’une liste comptent en tout ${most} caractères au plus.`,
  'too-many-keys': ({ most = '' }) => `Ces mots demanderaient un clavier de plus de ${most} lettres.`,
  'no-words': ({ length = '' }) => `Il n’y a aucun mot de ${length} lettres pour cette difficulté.`,
  'no-racks': ({ letters = '' }) =>
    `Ces mots ne donnent aucun tirage de ${letters} lettres avec assez de mots courants pour une partie.`,
};

export const refusals: Catalogue['refusals'] = {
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
  other: (reason) => `Le tableau des scores a refusé cette demande (${reason}).`,
};
