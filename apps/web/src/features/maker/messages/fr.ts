import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const maker: Translation<typeof en.maker> = {
  title: 'Titre (facultatif)',
  activity: 'Que doivent faire les joueurs\u00a0?',
  notFixed: 'Au choix du joueur',
  playersChoose:
    'Avec une classe, ou dans un paquet SCORM, «\u00a0Au choix du joueur\u00a0» donne le réglage habituel.',
  cannotShare: 'Ce jeu n’est pas encore prêt. {why}',
  unread: 'Impossible de lire les nouveaux mots. Corrigez-les ou retirez-les.',
  nonePicked: 'Aucun de ses mots n’est à la fois saisi et coché.',
  notSaved:
    'Ce navigateur manque de place pour enregistrer votre liste, ou ne le permet pas. Conservez le lien de la liste avant de partir.',
  steps: { words: 'Mots', activity: 'Activité', share: 'Partager' },
  next: 'Suivant : {step}',
  settings: 'Réglages',
  otherGames: 'Ou un jeu qui n’utilise pas vos mots',
  listUnused: '{game} n’utilise pas ces mots. Choisissez une autre activité pour y jouer.',
  notSet: 'Non indiquée',
};

export const myLists: Translation<typeof en.myLists> = {
  title: 'Mes listes et mes classes',
  savedHere:
    'Les listes sont enregistrées dans ce navigateur au fil de la saisie. Pour les utiliser ailleurs, exportez-les depuis la page Progrès.',
  safariAdvice: 'Exportez vos listes de temps en temps.',
  notStored:
    'Ce navigateur manque de place pour enregistrer cela\u00a0: vous le perdrez en quittant la page.',
  new: 'Nouvelle liste',
  readyMade: 'Listes toutes prêtes',
  lists: 'Listes',
  rooms: 'Classes',
  yourRoom: 'Votre classe\u00a0:',
  about: { zero: '{date}', one: '{count} mot · {date}', other: '{count} mots · {date}' },
  copy: 'Copier',
  copyAction: 'Copier {list}',
  copyOf: '{list} (copie)',
  rename: 'Renommer',
  renameOf: 'Renommer {list}',
  newTitle: 'Nouveau titre',
  delete: 'Supprimer',
  deleteOf: 'Supprimer {list}',
  deleted: 'Liste supprimée\u00a0: {list}',
  undo: 'Annuler',
  undoOf: 'Annuler la suppression de «\u00a0{list}\u00a0»',
  forget: 'Oublier',
  forgetOf: 'Oublier {room}',
  askToForget: 'Oublier cette classe\u00a0?',
  forgetWarning:
    'Ce navigateur effacera la clé de la classe «\u00a0{room}\u00a0». La classe restera, et seul votre lien personnel permettra d’ouvrir sa page. Pour la supprimer, ouvrez-la plutôt.',
};

export const list: Translation<typeof en.list> = {
  title: { one: 'Votre liste\u00a0: {count} mot', other: 'Votre liste\u00a0: {count} mots' },
  tooLong:
    'Un jeu accepte {count} mots au plus, et cette liste en a {length}. Cochez ceux à utiliser, ou tirez-les au hasard.',
  ticked: 'Mots cochés\u00a0: {words}.',
  sample: '{size} au hasard',
  tickAll: 'Tout cocher',
  untick: 'Tout décocher',
  earlier: 'Lignes précédentes',
  later: 'Lignes suivantes',
  word: 'Mot {place}',
  clue: 'Définition {place}',
  noClue: 'Définition (facultative)',
  also: 'Aussi accepté',
  alsoOf: 'Aussi accepté pour le mot {place}',
  alsoExample: 'un\u00a0; un autre',
  addAnswer: 'Ajouter une autre bonne réponse au mot {place}',
  swap: 'Inverser mots et définitions',
  use: 'Utiliser le mot {place}',
  remove: 'Retirer le mot {place}',
  repeated: 'Le mot {place} est identique au mot {earlier}\u00a0: il ne sera joué qu’une fois.',
  undo: 'Annuler',
  clear: 'Vider la liste',
  addClues: 'Ajouter des indices',
};

export const share: Translation<typeof en.share> = {
  how: 'Comment le partager',
  methods: { link: 'Par lien', class: 'Avec une classe', website: 'Sur un site' },
  notReady: 'Il n’y a encore rien à partager. La note ci-dessous explique pourquoi.',
  link: 'Lien',
  aboutLink:
    'Le lien contient tout votre jeu\u00a0: aucun serveur ne le voit, et vous ne recevez aucun résultat.',
  qrCode: 'Code QR du lien',
};

export const playground: Translation<typeof en.playground> = {
  language: 'Langue des boutons et des messages',
  asThePage: 'Comme votre page',
  theme: 'Thème',
  themes: { dark: 'Sombre', light: 'Clair', auto: 'Comme l’appareil du joueur' },
  ownColours: 'Utiliser mes couleurs',
  colours: { background: 'Fond', text: 'Texte', accent: 'Accent' },
  tooFaint: {
    text: 'Le texte est difficile à lire sur ce fond.',
    accent: 'Les titres dans la couleur d’accent sont difficiles à lire sur ce fond.',
  },
  events: 'Événements du jeu ci-dessus',
  code: 'Code pour votre page',
  script: 'Code avec script, en HTML',
  react: 'Composant React ou Next.js',
  iframe: 'Code avec iframe, pour les éditeurs qui retirent les scripts',
  parent: 'Adresse de votre site, si l’iframe doit lui envoyer les résultats',
  parentExample: 'https://ecole.example',
  sendsTo: 'Les résultats sont envoyés aux pages du site {origin}, et à aucune autre.',
  badParent: 'Ce n’est pas l’adresse d’un site\u00a0: aucun résultat n’est envoyé.',
  ownPage: 'Ouvrir {game} sur une page à part',
  daily: 'Jouer au défi du jour à la place de ce jeu',
  samples: { newspaper: 'Journal', library: 'Bibliothèque', festival: 'Festival' },
  sampleTitles: { newspaper: 'Le jeu du matin', library: 'Coin lecture', festival: 'Nuit blanche' },
  trySample: 'Exemples de marques',
  noBrand: 'Sans marque',
  title: 'Votre nom pour le jeu',
  font: 'Police',
  corners: 'Coins',
  usualCorners: 'Ceux du jeu',
  sampleArt: 'Une image d’exemple, à remplacer par la vôtre. Un iframe ne peut pas en avoir',
};
