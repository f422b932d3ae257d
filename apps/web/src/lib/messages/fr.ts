import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const errors: Translation<typeof en.errors> = {
  cannotOpen: 'Impossible d’ouvrir ce lien',
  notLoaded: 'Le chargement a échoué',
  goHome: 'Aller aux jeux',
  unexpected: 'Cela n’a pas marché. Il peut être utile de vérifier la connexion, puis de réessayer.',
  wordsNotLoaded: 'Impossible de charger les mots. Il faut vérifier la connexion, puis réessayer.',
  noSuchGame: 'Il n’y a pas de jeu nommé «\u00a0{id}\u00a0» ici.',
  noGameNamed:
    'Cette adresse n’indique aucun jeu. Il faut ajouter ?game= et l’un de ces noms\u00a0: {games}.',
  badParent: 'parent doit être une adresse comme https://ecole.example.',
  badColour: '{name} doit être une couleur. Dans une adresse, son # s’écrit %23.',
  ownGameLost:
    'Il manque à cette adresse les mots et les réglages du jeu. Utilise le lien sous le jeu, ou demandes-en un.',
  unknownParameter: '«\u00a0{name}\u00a0» ne figure pas parmi {known}.',
  newerHistory: 'Ton historique vient d’une version plus récente d’Orbit Arcade. Il est resté tel quel.',
  noHistory: 'Ce navigateur ne garde pas d’historique.',
  noSpace: 'Il n’y a plus de place sur cet appareil pour compléter ton historique.',
  noScoreboard: 'Ce site n’a pas de classement.',
  unreachable: 'Le classement ne répond pas pour le moment.',
  updated: 'Le site a été mis à jour. Il faut charger la nouvelle version pour continuer.',
  update: 'Charger la nouvelle version',
  otherApiError: 'Le classement a refusé cette demande ({reason}).',
  otherPlayer: 'Cet appareil a changé de profil.',
  badStyle: '«\u00a0{name}\u00a0» doit être une valeur de la propriété CSS {property}.',
};

export const links: Translation<typeof en.links> = {
  mangled: 'Ce lien est abîmé ou incomplet. Il faut le redemander, et bien le copier en entier.',
  tooLong: 'Ce lien est trop long pour être ouvert.',
  doesNotFit: 'C’est trop long pour tenir dans un lien.',
  newer: 'Ce lien a été créé par une version plus récente d’Orbit Arcade.',
  unknownEdition: 'Cette partie a été jouée avec une édition de {game} que ce site n’a pas.',
  unknownWords: 'Ce site n’a pas les mots de la langue de ce jeu.',
  doesNotCheckOut: 'Cette partie n’est pas valide.',
  unfinished: 'Cette partie n’a pas été terminée.',
  badSetUp: 'Ce jeu est mal réglé.',
  noSuchDate: 'La date «\u00a0{date}\u00a0» n’existe pas. Il faut vérifier le lien.',
  listGone:
    'Cette liste n’est pas dans ce navigateur. Elle a peut-être été supprimée, ou créée sur un autre appareil.',
  noClassKey:
    'Ce navigateur n’a pas la clé de cette classe. Ouvrez d’abord votre lien personnel vers la classe.',
  replayGone:
    'Cette partie ne peut pas être revue sur cet appareil. Elle a peut-être été effacée pour faire de la place.',
};

export const engineErrors: Translation<typeof en.engineErrors> = {
  'bad-move': 'Son coup {move} est impossible.',
  'unknown-key': 'Il n’y a pas de réglage nommé {key}.',
  'bad-value': 'Le réglage {key} a une valeur inutilisable.',
  'bad-list': 'Une liste compte {most} mots au plus.',
  'bad-entry':
    'Le mot {entry} ou sa définition dépasse la longueur permise, ou ce mot a trop d’autres réponses.',
  'no-letter': 'Le mot {entry}, «\u00a0{word}\u00a0», n’a aucune lettre à deviner.',
  'too-many-answers': 'Les autres bonnes réponses d’une liste comptent en tout {most} caractères au plus.',
  'too-many-keys': 'Ces mots demanderaient un clavier de plus de {most} lettres.',
  'no-words': 'Il n’y a aucun mot de {length} lettres pour cette difficulté.',
  'no-racks':
    'Ces mots ne donnent aucun groupe de {letters} lettres avec assez de mots courants pour une partie.',
};
