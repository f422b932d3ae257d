import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const roomForm: Translation<typeof en.roomForm> = {
  aboutRooms:
    'Avec une salle, votre classe reçoit un code court, et vous, le bilan de chaque élève. Les mots, les noms et les parties sont conservés sur le serveur du classement.',
  roomPassword: 'Mot de passe pour créer des salles',
  roomsEnd: {
    one: 'Une salle est supprimée {count} jour après sa création.',
    other: 'Une salle est supprimée {count} jours après sa création.',
  },
  makeRoom: 'Créer une salle',
};

export const dashboard: Translation<typeof en.dashboard> = {
  aboutCode: 'Les élèves saisissent ce code sur la page d’accueil d’Orbit Arcade.',
  codeClosed: 'Cette salle n’a pas de code. Son lien et son code QR fonctionnent toujours.',
  projector: 'Projeter en classe',
  changeCode: 'Changer le code',
  askToChangeCode: 'Changer le code\u00a0?',
  closeCode: 'Désactiver le code',
  askToCloseCode: 'Désactiver le code\u00a0?',
  codeWarning:
    'Ce code ne fonctionnera plus jamais. Les personnes qui ont le lien de la salle, ou qui y sont déjà, peuvent continuer à jouer.',
  openCode: 'Créer un code',
  linkAndQrCode: 'Lien et code QR',
  playersLink: 'Lien pour les joueurs',
  playersQrCode: 'Code QR pour les joueurs',
  endsOn: 'Cette salle et ses résultats seront supprimés le {date}.',
  words: { one: 'Le mot de cette salle', other: 'Les {count} mots de cette salle' },
  reuseWords: 'Réutiliser ces mots',
  setUp: 'Le jeu de cette salle',
  reuseSetUp: 'Réutiliser ces réglages',
  pupilsAndList: 'Élèves, liste de classe et classement',
  pupils: 'Élèves',
  showsRanking: 'Montrer aux élèves les records des autres, avec les noms quand la porte est ouverte',
  saveClassList: 'Enregistrer la liste de classe',
  classListSaved: 'La liste de classe est enregistrée.',
  rename: 'Renommer',
  renameOf: 'Renommer {name}',
  newName: 'Nouveau nom',
  merge: 'Fusionner',
  mergeOf: 'Fusionner {name}',
  samePupilAs: '{name} est la même personne que',
  aboutMerging: 'Toutes leurs parties passeront sous le nom choisi. Il ne sera plus possible de les séparer.',
  askToMerge: 'Fusionner ces élèves\u00a0?',
  mergeWarning:
    'Le nom {other} existe déjà. Les parties jouées par {name} passeront sous ce nom, et il ne sera plus possible de les séparer.',
  removePupilOf: 'Retirer l’élève\u00a0: {name}',
  askToRemovePupil: 'Retirer l’élève\u00a0?',
  removePupilWarning:
    '{name} disparaîtra définitivement de la salle, avec toutes ses parties, quel que soit l’appareil.',
  everyGame: 'Toutes les parties terminées',
  bestFirst: 'Les meilleures d’abord',
  score: 'Score',
  finishedAt: 'Fin',
  missed: 'Mots manqués',
  actions: 'Actions',
  watchOf: 'Revoir la partie : {name}',
  remove: 'Retirer',
  removeOf: 'Retirer {name}',
  askToRemove: 'Retirer ce résultat\u00a0?',
  resultOf: '{name}, {score}',
  range: 'Résultats {first} à {last} sur {total}',
  previous: 'Précédents',
  next: 'Suivants',
  keyNotSaved:
    'Ce navigateur ne peut pas enregistrer cette salle. Copiez votre lien personnel, en bas de page, sinon vous ne pourrez plus y revenir.',
  yourKey: 'Votre lien personnel et la suppression de la salle',
  ownersLink: 'Votre lien personnel vers cette page. Gardez-le pour vous',
  safariAdvice: 'Conservez aussi ailleurs votre lien vers cette page.',
  delete: 'Supprimer la salle',
  askToDelete: 'Supprimer cette salle\u00a0?',
  deleteWarning: 'Ses mots, ses joueurs et ses résultats seront définitivement effacés.',
  confirmDelete: 'Supprimer',
};

export const classList: Translation<typeof en.classList> = {
  label: 'Liste de classe, un nom par ligne (facultatif)',
  about:
    'Vous voyez qui n’a pas joué. Les élèves peuvent y choisir leur nom tant que vous laissez la porte ouverte, sur la page à projeter.',
  found: { one: '{count} nom\u00a0:', other: '{count} noms\u00a0:' },
  tooMany: 'Une liste de classe compte {most} noms au plus, et celle-ci en a {names}.',
  tooLong: 'Un nom compte {most} caractères au plus. «\u00a0{name}\u00a0» est trop long.',
  twice:
    '«\u00a0{name}\u00a0» figure deux fois sur la liste de classe. Ajoutez une initiale pour les distinguer.',
};

export const projector: Translation<typeof en.projector> = {
  goTo: 'Va sur',
  andType: 'et tape',
  leave: 'Revenir à ma page',
  noCode: 'Scanne ce code pour jouer.',
  openDoor: 'Ouvrir la porte',
  closeDoor: 'Fermer la porte',
  doorIsClosed:
    'Les élèves tapent leur nom. Ouvrez la porte, et leurs appareils affichent les noms de la classe pendant une heure.',
  doorIsOpen: 'Jusqu’à {until}, toute personne qui a le code ou le lien voit les noms de la classe.',
  here: { one: '{count} élève ici', other: '{count} élèves ici' },
  finished: { one: '{count} a fini', other: '{count} ont fini' },
  statuses: { absent: 'pas encore là', arrived: 'ici', 'part-way': 'joue', finished: 'a fini' },
};

export const report: Translation<typeof en.report> = {
  title: 'Bilan',
  nobodyYet: 'Personne n’est encore venu. Le bilan se remplit à mesure que les élèves jouent.',
  tally: {
    one: 'Terminé\u00a0: {finished} sur {count} élève.',
    other: 'Terminé\u00a0: {finished} sur {count} élèves.',
  },
  notPlayed: 'Pas joué\u00a0:',
  stopped: 'En cours\u00a0:',
  whichTry: 'Essai à afficher',
  tries: { first: 'Premier essai', latest: 'Dernier essai' },
  aboutTries: {
    first:
      'Le premier essai de chaque élève pour chaque mot, en commençant par les mots les plus difficiles.',
    latest:
      'Le dernier essai de chaque élève pour chaque mot, en commençant par les mots les plus difficiles.',
  },
  key: '✓ acquis, ○ montré donc non noté, ~ non acquis mais réussi après une erreur ou un indice, ✗ manqué, … pas fini.',
  grid: 'Résultats par élève et par mot',
  pupil: 'Élève',
  known: 'Acquis',
  best: 'Record',
  outOf: '{known} sur {tried}',
  knownBy: 'acquis\u00a0par {count}\u00a0sur\u00a0{tried}',
  grades: {
    known: 'Acquis',
    shown: 'Montré',
    nearly: 'Non acquis',
    missed: 'Manqué',
    'out-of-time': 'Manqué',
    unfinished: 'Pas fini',
  },
  outOfTime: '(temps écoulé)',
  shown: '(a vu le mot)',
  shownWords: { one: '{count} montré', other: '{count} montrés' },
  hints: { one: '({count} indice)', other: '({count} indices)' },
  statuses: {
    absent: 'Pas joué',
    arrived: 'Dans la salle, rien de fait',
    'part-way': 'En cours',
    finished: 'A fini',
  },
  hardestOnly:
    'Voici les {shown} mots les plus difficiles sur {count}. La feuille de calcul les contient tous.',
  showAll: 'Tout afficher',
  leftOut: {
    one: 'Ce bilan ne montre que le premier élève sur {pupils}.',
    other: 'Ce bilan ne montre que les {count} premiers élèves sur {pupils}.',
  },
  nextWeek: {
    one: 'Liste de la semaine prochaine\u00a0: {count} mot manqué',
    other: 'Liste de la semaine prochaine\u00a0: {count} mots manqués',
  },
  nextTitle: 'Mots manqués\u00a0: {title}',
  print: 'Imprimer',
  download: 'Télécharger la feuille de calcul',
  sheets: { grid: 'Bilan', words: 'Mots', games: 'Parties' },
  status: 'État',
  lastHeard: 'Dernière activité',
  word: 'Mot',
  also: 'Aussi accepté',
  clue: 'Définition',
  tried: 'Élèves notés sur ce mot',
  missed: 'Élèves qui ne l’ont pas acquis',
};
