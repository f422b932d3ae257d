import type { Catalogue } from '../catalogue.js';
import { count, figure } from './count.js';
import { languageName } from './languages.js';
import { listNotes } from './list-notes.js';

export const maker: Catalogue['maker'] = {
  choose: '1. Choisissez un jeu',
  game: 'Jeu',
  title: 'Titre (facultatif)',
  setUp: '2. Réglez-le',
  activity: 'Que doivent faire les joueurs\u00a0?',
  notFixed: 'Non imposé',
  playersChoose:
    'Les joueurs choisissent ce que vous n’imposez pas. Dans une salle ou un paquet SCORM, c’est le réglage habituel qui s’applique.',
  tryIt: '3. Essayez-le',
  share: '4. Partagez-le',
  cannotShare: (why) => `Ce jeu ne peut pas encore être partagé. ${why}`,
  unread: 'Impossible de lire les nouveaux mots. Corrigez-les ou retirez-les.',
  nonePicked: 'Aucun de ses mots n’est à la fois saisi et coché.',
  notSaved:
    'Ce navigateur manque de place pour enregistrer votre liste, ou ne le permet pas. Conservez le lien de la liste avant de partir.',
};

export const myLists: Catalogue['myLists'] = {
  title: 'Mes listes et mes salles',
  savedHere:
    'Les listes sont enregistrées dans ce navigateur au fil de la saisie. Pour les utiliser ailleurs, exportez-les depuis la page Progrès.',
  safariAdvice: 'Exportez vos listes de temps en temps.',
  notStored:
    'Ce navigateur manque de place pour enregistrer cela\u00a0: vous le perdrez en quittant la page.',
  new: 'Nouvelle liste',
  readyMade: 'Listes toutes prêtes',
  lists: 'Listes',
  rooms: 'Salles',
  yourRoom: 'Votre salle\u00a0:',
  about: (words, date) => (words > 0 ? `${count(words, 'mot', 'mots')} · ${date}` : date),
  copy: 'Copier',
  copyAction: (list) => `Copier ${list}`,
  copyOf: (list) => `${list} (copie)`,
  rename: 'Renommer',
  renameOf: (list) => `Renommer ${list}`,
  newTitle: 'Nouveau titre',
  delete: 'Supprimer',
  deleteOf: (list) => `Supprimer ${list}`,
  deleted: (list) => `Liste supprimée\u00a0: ${list}`,
  undo: 'Annuler',
  undoOf: (list) => `Annuler la suppression de «\u00a0${list}\u00a0»`,
  forget: 'Oublier',
  forgetOf: (room) => `Oublier ${room}`,
  askToForget: 'Oublier cette salle\u00a0?',
  forgetWarning: (room) =>
    `Ce navigateur effacera la clé de la salle «\u00a0${room}\u00a0». La salle restera, et seul votre lien personnel permettra d’ouvrir sa page. Pour la supprimer, ouvrez-la plutôt.`,
};

export const listImport: Catalogue['listImport'] = {
  label: 'Saisissez ou collez vos mots, ou déposez un fichier ici',
  example: 'comète - de la glace, de la poussière et une queue',
  add: 'Ajouter ces mots',
  chooseFile: 'Choisir un fichier',
  dropFile: 'Abandonner ce fichier',
  reading: (file) => `Lecture du fichier ${file}…`,
  nothingToAdd: 'Saisissez ou collez d’abord des mots.',
  found: (words, file) => `${count(words, 'mot trouvé', 'mots trouvés')}${file ? ` dans ${file}` : ''}.`,
  added: (added, changed) =>
    `Mots ajoutés\u00a0: ${figure(added)}.${changed ? ` Mots avec une nouvelle définition ou réponse\u00a0: ${figure(changed)}.` : ''}`,
  languageFound: (language) => `D’après l’en-tête, la liste est en ${languageName(language)}.`,
  notes: 'Remarques sur votre liste',
  reader: listNotes,

  firstRows: 'Les premières lignes, telles qu’elles ont été lues',
  ofWords: {
    uses: { word: 'Mot', clue: 'Définition', unused: 'Ignorée' },
    whichColumns:
      'Plus de deux colonnes peuvent convenir. Laquelle contient les mots, et laquelle les définitions\u00a0?',
    wordColumn: 'Colonne des mots',
    clueColumn: 'Colonne des définitions',
    swap: 'Inverser mots et définitions',
    everyCell: 'Chaque cellule est un mot',
    separator: 'Entre le mot et la définition',
  },
  ofNames: {
    uses: { word: 'Prénom', clue: 'Nom', unused: 'Ignorée' },
    whichColumns: 'Plus de deux colonnes peuvent convenir. Vérifiez que ce sont les bonnes.',
    wordColumn: 'Colonne des prénoms',
    clueColumn: 'Colonne des noms',
    swap: 'Inverser prénoms et noms',
    everyCell: 'Chaque cellule est un élève',
    separator: 'Entre les colonnes',
  },
  isThatRight: 'Est-ce correct\u00a0?',
  otherReadings: {
    'two-languages': 'Non, c’est l’inverse',
    'clue-first': 'Non, c’est l’inverse',
    'long-words': 'Non, c’est l’inverse',
    'few-clues': 'Non, garder les lignes entières',
    'words-or-clues': 'Non, ce sont tous des mots',
    'all-words': 'Non, mots et définitions',
    'split-at-spaces': 'Non, garder les lignes entières',
    'lines-are-phrases': 'Non, couper à chaque espace',
    'maybe-pairs': 'Non, un mot puis sa définition',
    'surnames-first': 'Non, chaque nom est un élève',
    'maybe-title': 'Non, l’ignorer',
  },
  column: (place, sample) => `Colonne ${place}${sample && `\u00a0: ${sample}`}`,
  noClues: 'Aucune',
  sheet: 'Feuille',
  header: 'Ligne d’en-tête',
  noHeader: 'Aucune',
  row: (place, sample) => `Ligne ${place}\u00a0: ${sample}`,
  more: 'Encore un problème\u00a0?',
  typedSeparator: 'Ou saisissez le séparateur',
  separators: [
    ['', 'Rien\u00a0: une seule colonne'],
    [',', 'Une virgule'],
    [';', 'Un point-virgule'],
    ['\t', 'Une tabulation'],
    ['|', 'Une barre verticale'],
    [' - ', 'Un tiret'],
    [':', 'Un deux-points'],
    ['=', 'Un signe égal'],
    [' ', 'Un espace'],
    ['\n', 'Un retour à la ligne'],
  ],
  ownSeparator: (separator) => `Détecté\u00a0: ${separator || 'un blanc'}`,
  encoding: 'Encodage des caractères',
  encodings: [
    ['utf-8', 'UTF-8'],
    ['windows-1252', 'Europe occidentale'],
    ['windows-1250', 'Europe centrale'],
    ['windows-1251', 'Cyrillique'],
    ['windows-1253', 'Grec'],
    ['windows-1254', 'Turc'],
    ['windows-1255', 'Hébreu'],
    ['windows-1256', 'Arabe'],
    ['windows-1257', 'Balte'],
    ['macintosh', 'Ancien Mac'],
  ],
};

export const list: Catalogue['list'] = {
  title: (words) => `Votre liste\u00a0: ${count(words, 'mot', 'mots')}`,
  tooLong: (most, length) =>
    `Un jeu accepte ${figure(most)} mots au plus, et cette liste en a ${figure(length)}. Cochez ceux à utiliser, ou tirez-les au hasard.`,
  ticked: (words) => `Mots cochés\u00a0: ${figure(words)}.`,
  sample: (size) => `${figure(size)} au hasard`,
  tickAll: 'Tout cocher',
  untick: 'Tout décocher',
  earlier: 'Lignes précédentes',
  later: 'Lignes suivantes',
  word: (place) => `Mot ${place}`,
  clue: (place) => `Définition ${place}`,
  noClue: 'Définition (facultative)',
  also: 'Aussi accepté',
  alsoOf: (place) => `Aussi accepté pour le mot ${place}`,
  alsoExample: 'un\u00a0; un autre',
  addAnswer: (place) => `Ajouter une autre bonne réponse au mot ${place}`,
  swap: 'Inverser mots et définitions',
  use: (place) => `Utiliser le mot ${place}`,
  remove: (place) => `Retirer le mot ${place}`,
  repeated: (place, earlier) =>
    `Le mot ${place} est identique au mot ${earlier}\u00a0: il ne sera joué qu’une fois.`,
  undo: 'Annuler',
  clear: 'Vider la liste',
};

export const takeAway: Catalogue['takeAway'] = {
  how: 'Comment le partager',
  ways: { link: 'Par lien', class: 'Avec une classe', website: 'Sur un site' },
  notReady: 'Il n’y a encore rien à partager. L’étape 2 explique pourquoi.',
  link: 'Lien',
  aboutLink:
    'Le lien contient tout votre jeu\u00a0: aucun serveur ne le voit, et vous ne recevez aucun résultat.',
  qrCode: 'Code QR du lien',
  aboutRooms:
    'Avec une salle, votre classe reçoit un code court, et vous, le bilan de chaque élève. Les mots, les noms et les parties sont conservés sur le serveur du tableau des scores.',
  roomPassword: 'Mot de passe pour créer des salles',
  roomsEnd: (days) => `Une salle est supprimée ${count(days, 'jour', 'jours')} après sa création.`,
  makeRoom: 'Créer une salle',
};

export const playground: Catalogue['playground'] = {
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
  sendsTo: (origin) => `Les résultats sont envoyés aux pages du site ${origin}, et à aucune autre.`,
  badParent: 'Ce n’est pas l’adresse d’un site\u00a0: aucun résultat n’est envoyé.',
  ownPage: (game) => `Ouvrir ${game} sur une page à part`,
};

export const files: Catalogue['files'] = {
  title: 'Ou téléchargez-le',
  aboutFile:
    'Un seul fichier, qu’il suffit d’ouvrir pour jouer, sans réseau. Vous ne recevez aucun résultat.',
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

export const scorm: Catalogue['scorm'] = {
  noPlatform: 'Ce jeu n’a pas été ouvert depuis une plateforme de cours\u00a0: rien n’est transmis.',
  notOpened:
    'La plateforme de cours n’a pas répondu\u00a0: rien n’est transmis. Rouvre ce jeu depuis ton cours.',
  noCredit:
    'La plateforme de cours a ouvert ce jeu en simple consultation\u00a0: rien n’est transmis. Pour avoir une note, commences-y une nouvelle tentative.',
  notSaved:
    'La plateforme de cours n’a pas enregistré ton dernier travail. Garde cette page ouverte\u00a0: il sera renvoyé.',
  lostPlace: 'Ta sauvegarde ne correspond pas à ce jeu\u00a0: tu repars du début.',
  placeFull: 'Cette partie est trop longue pour être sauvegardée. Termine-la avant de partir.',
  passMark: 'Note requise\u00a0:',
  grade: 'Meilleure note transmise\u00a0:',
  passed: 'Tu as réussi.',
  unmarked: 'Mots qu’il a fallu montrer, et qui ne sont pas notés\u00a0:',
  shown: '(montré)',
};
