import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const classForm: Translation<typeof en.classForm> = {
  startClass: 'Créer une classe',
  aboutClasses:
    'Une classe a un seul code pour l’année, et une carte par élève. Vous donnez le travail semaine après semaine, et vous suivez les résultats de chaque enfant.',
  aboutRooms:
    'Avec une salle, vos élèves reçoivent un code court pour ce jeu, et vous, le bilan de chaque élève. Vous pourrez leur donner d’autres travaux ensuite.',
  keptOnServer: 'Les mots, les noms et les parties sont conservés sur le serveur du classement.',
  ends: {
    one: 'Un travail est supprimé {count} jour après son début, et une classe avec son dernier travail.',
    other: 'Un travail est supprimé {count} jours après son début, et une classe avec son dernier travail.',
  },
  exampleName: 'CE2',
  password: 'Mot de passe de votre école pour ce site',
  start: 'Créer la classe',
  makeRoom: 'Créer une salle',
  forTheYear: 'Créer plutôt une classe pour l’année',
  aboutSetting:
    'Le jeu est donné à toute la classe, pour une semaine à partir d’aujourd’hui. Vous pourrez ensuite changer ses groupes et ses dates.',
  setFor: 'Donner à la classe {title}',
  otherPeople: 'Pour d’autres élèves',
};

export const classList: Translation<typeof en.classList> = {
  label: 'Liste de classe, un nom par ligne (facultatif)',
  moreNames: 'Noms, un par ligne',
  found: { one: '{count} nom\u00a0:', other: '{count} noms\u00a0:' },
  tooMany: 'Une liste de classe compte {most} noms au plus, et celle-ci en a {names}.',
  tooLong: 'Un nom compte {most} caractères au plus. «\u00a0{name}\u00a0» est trop long.',
  twice:
    '«\u00a0{name}\u00a0» figure deux fois sur la liste de classe. Ajoutez une initiale pour les distinguer.',
};

export const classPage: Translation<typeof en.classPage> = {
  untitled: 'Ma classe',
  name: 'Nom de la classe',
  pages: 'Cette classe',
  tabs: { class: 'Aujourd’hui', work: 'Travail', pupils: 'Élèves', settings: 'Réglages' },
  code: 'Code classe',
  noCode: 'Pas de code classe',
  projector: 'Projeter en classe',
  readOnly: 'Vous pouvez consulter, sans rien modifier.',
  newcomer: '{name} (à confirmer)',
  everyone: 'Toute la classe',
  formerGroup: 'Un ancien groupe',
  keyNotSaved:
    'Ce navigateur ne peut pas enregistrer votre classe. Copiez votre lien personnel dans Réglages, sinon vous ne pourrez plus y revenir.',
  broughtIn:
    'Cette salle fait maintenant partie d’une classe. Pour la voir, ouvrez le lien personnel de cette classe.',
};

export const classToday: Translation<typeof en.classToday> = {
  firstSteps: 'À faire une seule fois',
  aboutAdding: 'Collez votre liste de classe.',
  aboutGroups: {
    one: 'La liste compte {count} élève. Pour donner des mots différents, faites des groupes.',
    other: 'La liste compte {count} élèves. Pour donner des mots différents, faites des groupes.',
  },
  sortGroups: 'Faire des groupes',
  aboutCards: 'Avec sa carte, l’enfant se connecte à l’école ou à la maison.',
  aboutWork: 'Collez les mots de la semaine, et cochez les activités.',
  setFirstWork: 'Préparer la première semaine',
  whoNeedsYou: 'Qui a besoin de vous',
  nobody: 'Personne pour le moment.',
  struggling: 'Mots encore manqués au dernier essai',
  stillMisses: '{count} sur {tried} à revoir',
  notBegun: 'Élèves qui n’ont pas commencé\u00a0: {count}',
  wordsToTeach: 'Mots à retravailler',
  aboutWords:
    'D’après les premiers essais des 14 derniers jours, avec ce que les élèves ont écrit. Ouvrez un mot pour voir qui l’a manqué.',
  missedBy: 'manqué par {count} sur {tried}',
  noWords: 'Aucun mot n’a été mal écrit au premier essai ces 14 derniers jours.',
  whoHasPractised: 'Qui a travaillé',
  today: 'Aujourd’hui',
  thisWeek: '7 derniers jours',
  dayByDay: 'Jour par jour, jusqu’à aujourd’hui',
  practised: 'A travaillé',
  done: 'Fait',
  withoutWork: 'Élèves sans travail à faire\u00a0: {count}',
};

export const classWork: Translation<typeof en.classWork> = {
  work: 'Travail',
  now: 'Travail en cours',
  nothingNow: 'Pas de travail pour aujourd’hui.',
  nothingYet: 'Aucun travail n’a encore été donné.',
  earlier: 'Voir les travaux précédents',
  since: 'À partir du {from}',
  between: 'Du {from} au {until}',
  finished: {
    one: 'Terminé\u00a0: {finished} sur {count} élève',
    other: 'Terminé\u00a0: {finished} sur {count} élèves',
  },
  set: 'Donner du travail',
  aboutGroups: 'Les mots pour «\u00a0Toute la classe\u00a0» sont aussi donnés à chaque groupe.',
  ungrouped: {
    one: '{count} élève n’est dans aucun groupe, et peut choisir parmi toutes les listes.',
    other: '{count} élèves ne sont dans aucun groupe, et peuvent choisir parmi toutes les listes.',
  },
  sourceFor: 'Quels mots pour {name}',
  wordsFor: 'Mots pour {name}',
  pasteHere: 'Saisissez ou collez les mots',
  newWords: 'Nouveaux mots',
  sameWords: 'Ceux de la dernière fois',
  addMissed: 'Ajouter les mots manqués la dernière fois',
  noneMissed: 'Aucun n’a été manqué pour le moment.',
  unread: 'Ces mots ne peuvent pas être donnés tels quels.',
  activities: 'Activités',
  from: 'Premier jour',
  until: 'Dernier jour',
  title: 'Titre',
  weekOf: 'Semaine du {date}',
  language: 'Langue des mots',
  setFrom: 'Donner à partir du {date}',
  otherGames: 'Autres jeux et réglages',
  noActivity: 'Cochez au moins une activité.',
  noWords: 'Saisissez ou collez d’abord des mots.',
  faulty: 'Aucun travail n’a été donné. Corrigez d’abord les mots pour\u00a0: {groups}.',
  words: { one: 'Le mot', other: 'Les {count} mots' },
  game: 'Le jeu',
  openInMaker: 'Ouvrir dans «\u00a0Créer un jeu\u00a0»',
  correct: 'Corriger',
  correctOf: 'Corriger «\u00a0{word}\u00a0»',
  also: 'Aussi acceptés, séparés par\u00a0;',
  aboutCorrecting:
    'Cela sert pour une faute de frappe. Elle est corrigée dans toutes les activités données avec cette liste. L’élève qui avait bien écrit le mot obtient le point. Pour l’élève qui a seulement recopié la faute, le mot n’est pas noté.',
  settings: 'Dates, groupes et lien',
  saveDates: 'Enregistrer les dates',
  datesSaved: 'Les dates sont enregistrées.',
  onlyFor: 'Seulement pour ces groupes. Si aucun n’est coché, c’est pour toute la classe',
  showsRanking: 'Montrer aux élèves les records des autres, avec les noms quand la porte est ouverte',
  link: 'Lien vers ce travail, pour les élèves',
  endsOn: '· Ce travail sera supprimé le {date}.',
  delete: 'Supprimer ce travail',
  askToDelete: 'Supprimer ce travail\u00a0?',
  deleteWarning: 'Ses mots et ses parties seront définitivement effacés. Les élèves restent dans la classe.',
};

export const classPupils: Translation<typeof en.classPupils> = {
  count: { one: '{count} élève', other: '{count} élèves' },
  add: 'Ajouter des élèves',
  noNames: 'Saisissez ou collez d’abord des noms.',
  added: 'Noms ajoutés\u00a0: {count}.',
  alreadyThere: 'Déjà sur la liste\u00a0: {count}.',
  groups: 'Groupes',
  aboutGroups: 'Chaque groupe peut avoir ses propres mots. Ajoutez-en un, puis cochez ses élèves.',
  groupsOf: 'Groupes\u00a0: {name}',
  newGroup: 'Nouveau groupe',
  addGroup: 'Ajouter le groupe',
  askToRemoveGroup: 'Retirer ce groupe\u00a0?',
  removeGroupWarning: 'Les élèves du groupe {name} restent, ainsi que leurs travaux et leurs parties.',
  newcomers: {
    one: '{count} élève à confirmer a tapé un nom',
    other: '{count} élèves à confirmer ont tapé un nom',
  },
  firstOnly: 'Voici les {count} premiers noms.',
  isThis: 'C’est {name}',
  accept: 'Ajouter à la liste',
  someoneElse: 'C’est quelqu’un d’autre…',
  acceptAll: 'Tout ajouter à la liste',
  removeAll: 'Tout retirer',
  askToRemoveAll: 'Retirer les élèves à confirmer\u00a0?',
  removeAllWarning: {
    one: '{count} élève à confirmer disparaîtra définitivement, avec ses parties.',
    other: '{count} élèves à confirmer disparaîtront définitivement, avec leurs parties.',
  },
  rename: 'Renommer',
  renameOf: 'Renommer {name}',
  newName: 'Nouveau nom',
  merge: 'Fusionner',
  whoIs: 'Qui est {name}\u00a0?',
  aboutMerging: 'Les deux ne feront plus qu’un, sous le nom choisi, avec toutes leurs parties.',
  remove: 'Retirer',
  removeOf: 'Retirer {name}',
  removePupil: 'Retirer de la classe',
  askToRemove: 'Retirer l’élève\u00a0?',
  removeWarning: '{name} disparaîtra définitivement de la classe, avec toutes ses parties.',
  cards: 'Cartes',
  printCards: 'Imprimer les cartes',
  aboutCards:
    'Découpez-les. Toute personne qui a une carte se connecte sous le nom de l’élève et voit ses résultats\u00a0: ne projetez donc pas cette page.',
  noCards: 'Les élèves ont une carte dès que leur nom est sur la liste de classe.',
  howToUseCard: 'Scanne, ou va sur {site} et tape',
  qrCodeOf: 'Code QR pour {name}',
  showCard: 'Afficher la carte',
  newCard: 'Remplacer la carte',
  askForNewCard: 'Remplacer cette carte\u00a0?',
  newCardWarning:
    'L’ancienne carte ne fonctionnera plus, et {name} devra se reconnecter sur chaque appareil. Ses résultats sont conservés.',
  matchAll: 'Fusionner les {count} noms reconnus',
};

export const child: Translation<typeof en.child> = {
  summary: {
    one: 'A travaillé {count} jour, le {date}.',
    other: 'A travaillé {count} jours, la dernière fois le {date}.',
  },
  neverPlayed: 'N’a pas encore joué.',
  missedWords: 'Mots manqués',
  noneMissed: 'Aucun mot n’a été mal écrit.',
  stillWrong: 'Encore à apprendre',
  learned: 'Manqués auparavant, réussis au dernier essai',
  timesMissed: 'Essais manqués',
  overTime: 'Semaine par semaine',
  known: 'Mots acquis\u00a0: réussis du premier coup, sans indice',
};

export const classGames: Translation<typeof en.classGames> = {
  every: 'Toutes les parties ({count})',
  more: 'Afficher plus',
  watchOf: 'Revoir la partie : {name}',
  move: 'Déplacer',
  moveOf: 'Déplacer\u00a0: {name}',
  whose: 'À qui est cette partie\u00a0?',
  askToRemove: 'Retirer cette partie\u00a0?',
};

export const classSettings: Translation<typeof en.classSettings> = {
  renamed: 'La classe est renommée.',
  waysIn: 'Accès des élèves',
  aboutCode:
    'Les élèves saisissent le code classe, ou celui de leur carte, sur la page d’accueil d’Orbit Arcade.',
  codeClosed: 'Cette classe n’a pas de code. Ses liens et ses cartes fonctionnent toujours.',
  changeCode: 'Changer le code',
  closeCode: 'Désactiver le code',
  openCode: 'Créer un code',
  codeWarning:
    'Ce code ne fonctionnera plus jamais. Les liens et les cartes fonctionneront toujours, et personne ne sera déconnecté.',
  pupilsLink: 'Lien pour les élèves',
  closeLink:
    'Refuser les nouveaux noms, par lien comme par code. On n’entre alors qu’avec une carte ou par la porte ouverte',
  assistant: 'Un assistant',
  aboutAssistant:
    'Le lien d’assistant montre tous les noms et tous les résultats. Il ne montre aucune carte, et ne permet de rien modifier.',
  assistantLink: 'Lien pour un assistant',
  copyNow: 'Copiez-le maintenant. Il ne sera plus affiché.',
  makeAssistantLink: 'Créer un lien d’assistant',
  newAssistantLink: 'Remplacer le lien d’assistant',
  assistantWarning: 'Le lien actuel de votre assistant ne fonctionnera plus.',
  closeAssistantLink: 'Désactiver le lien d’assistant',
  yourLink: 'Votre lien personnel',
  aboutYourLink:
    'C’est la seule clé de cette classe. Gardez-en une copie en lieu sûr, pour ouvrir la classe sur un autre appareil ou si ce navigateur l’oublie.',
  safariAdvice: 'Conservez aussi ailleurs votre lien personnel.',
  showLink: 'Afficher mon lien',
  replaceLink: 'Remplacer mon lien',
  replaceWarning:
    'Faites-le si quelqu’un d’autre a peut-être votre lien. Il ne fonctionnera plus nulle part, pas plus que le lien d’assistant. Ce navigateur recevra le nouveau. Les cartes des élèves ne changent pas.',
  replaced: 'Votre lien est remplacé. Gardez une copie du nouveau.',
  others: 'Vos autres salles et classes',
  aboutOthers: 'Intégrez-en une\u00a0: ses travaux et ses résultats rejoignent cette classe.',
  bringIn: 'Intégrer',
  bringInOf: 'Intégrer {title}',
  bringInWarning:
    'Ses élèves sont fusionnés avec ceux du même nom ici, et les autres sont à confirmer. Son code et ses liens vers les jeux restent valables. Le lien personnel vers cette classe ne marche plus, ni les cartes des élèves fusionnés. C’est définitif.',
  broughtIn: '{title} fait maintenant partie de cette classe.',
  yearsEnd: 'En fin d’année',
  aboutExport:
    'L’export est une feuille de calcul avec chaque élève, chaque liste, chaque partie et chaque essai.',
  endsOn: 'Si vous ne donnez pas d’autre travail, cette classe sera supprimée le {date}.',
  export: 'Exporter la classe',
  delete: 'Supprimer la classe',
  askToDelete: 'Supprimer cette classe\u00a0?',
  deleteWarning:
    '{title} disparaîtra définitivement, avec ses élèves, ses travaux et ses parties. Exportez d’abord la classe pour en garder une trace.',
  confirmDelete: 'Supprimer',
  bringInWork:
    'Ses travaux seront pour tout le monde ici, et ceux sans dernier jour finiront une semaine après leur début.',
};

export const projector: Translation<typeof en.projector> = {
  goTo: 'Va sur',
  andType: 'et tape',
  leave: 'Revenir à ma page',
  noCode: 'Scanne ce code pour jouer.',
  qrCode: 'Code QR pour les élèves',
  openDoor: 'Ouvrir la porte',
  closeDoor: 'Fermer la porte',
  doorIsClosed:
    'Les élèves utilisent leur carte ou tapent leur nom. Porte ouverte, ils peuvent le choisir pendant une heure.',
  doorIsOpen: 'Jusqu’à {until}, toute personne qui a le code ou le lien voit les noms de la classe.',
  here: { one: '{count} élève ici', other: '{count} élèves ici' },
  finished: { one: '{count} a fini', other: '{count} ont fini' },
  statuses: { absent: 'pas encore là', arrived: 'ici', 'part-way': 'joue', finished: 'a fini' },
};

export const report: Translation<typeof en.report> = {
  nobodyYet: 'Personne n’est encore venu. Le bilan se remplit à mesure que les élèves jouent.',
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
  key: '✓ acquis, ○ montré donc non noté, ~ non acquis mais réussi après une erreur ou un indice, ✗ manqué, … pas fini. Une case vide n’est pas notée.',
  grid: 'Résultats par élève et par mot',
  pupil: 'Élève',
  known: 'Acquis',
  best: 'Record',
  outOf: '{part} sur {all}',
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
    'Voici les {shown} mots les plus difficiles sur {count}. La version imprimée et la feuille de calcul les contiennent tous.',
  showAll: 'Tout afficher',
  leftOut: {
    one: 'Ce bilan ne montre que le premier élève sur {pupils}.',
    other: 'Ce bilan ne montre que les {count} premiers élèves sur {pupils}.',
  },
  print: 'Imprimer',
  download: 'Télécharger la feuille de calcul',
  sheets: { words: 'Mots', games: 'Parties', tries: 'Tous les essais' },
  played: 'Date',
  activity: 'Activité',
  score: 'Score',
  missedWords: 'Mots manqués',
  tryNumber: 'Essai',
  result: 'Résultat',
  hintCount: 'Indices',
  wrote: 'Ce que l’élève a écrit',
  status: 'État',
  lastHeard: 'Dernière activité',
  word: 'Mot',
  also: 'Aussi accepté',
  clue: 'Définition',
  tried: 'Élèves notés sur ce mot',
  missed: 'Élèves qui ne l’ont pas acquis',
};
