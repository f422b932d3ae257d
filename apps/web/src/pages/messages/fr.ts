import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const pages: Translation<typeof en.pages> = {
  darkTheme: 'Couleurs sombres',
  needsScripts: 'Ce jeu a besoin de JavaScript.',
  embed: {
    noScripts: 'Cette page ne permet pas de lancer le jeu ici.',
    link: 'Ouvrir le jeu',
    howToOpen: 'Si rien ne se passe, ouvre ce lien dans un nouvel onglet.',
  },
  home: {
    title: 'Orbit Arcade\u00a0: trois petits jeux',
    description:
      'Spaceman, Wordfinder et PatternLight\u00a0: trois jeux gratuits, avec un nouveau défi chaque jour. Sans compte, sans pub, et jouables sans Internet.',
    heading: 'Les défis du jour',
    code: 'Code classe ou carte',
    classes: 'Vos classes',
    join: 'Entrer',
    invitation: 'Pour les enseignants et les parents',
    invitationText:
      'Transformez les mots de la semaine en jeu d’orthographe. Jouez-y à la maison, ou partagez-le avec une classe pour voir qui sait quels mots.',
    playground: 'Mettre un jeu sur votre site',
    promise: 'Sans compte, sans pub, sans pistage. Marche aussi sans Internet.',
  },
  make: {
    description:
      'Créez un jeu avec vos propres mots, et partagez-le par lien, avec une classe ou sur un site.',
  },
  daily: {
    title: 'Les défis du jour',
    description:
      'Trois nouveaux défis chaque jour, un résultat à partager, et les jours passés pour t’entraîner.',
  },
  progress: {
    title: 'Tes progrès',
    description: 'Tes records, jours de suite, graphiques et parties à revoir, gardés dans ton navigateur.',
  },
  room: {
    title: 'Vos classes',
    description: 'Donnez à une classe les mots de la semaine, et voyez qui a besoin de vous.',
  },
  pupil: { description: 'Le travail donné par ton prof, et ce que tu as fait.' },
  privacy: { description: 'Ce qu’Orbit Arcade conserve, où, pour combien de temps, et qui peut le voir.' },
  credits: {
    title: 'Sources',
    description: 'Les sources et les licences des mots, des polices et du code d’Orbit Arcade.',
    words:
      'Les mots anglais viennent de SCOWL, de Kevin Atkinson et d’autres auteurs, et leurs formes de base de WordNet 3.0, de l’université de Princeton. Le sens des mots a été rédigé par un modèle d’IA. L’ordre de familiarité repose sur les fréquences des mots dans OpenSubtitles, via OPUS et zxcvbn-ts. Le supplément, les thèmes et les listes de mots inappropriés ont été étiquetés par un modèle d’IA.',
    otherWords:
      'Les mots espagnols viennent du dictionnaire de Santiago Bosio et d’autres auteurs, et de la liste de mots espagnols de Debian. Les mots français viennent du dictionnaire d’Olivier R. et d’autres auteurs. Les deux dictionnaires sont utilisés sous la Mozilla Public License. Les mots à afficher ont été choisis par un modèle d’IA.',
    translations:
      'Les traductions d’Orbit Arcade ont été rédigées par un modèle d’IA. Les corrections sont les bienvenues.',
    fonts:
      'Les polices sont Nunito, Bungee Inline et Luckiest Guy, réduites aux lettres utilisées, ainsi qu’Orbitron et Andika. Le code d’Orbit Arcade est sous licence MIT.',
    notices: 'Mentions pour les mots et les polices',
    licences: 'Licences des bibliothèques',
    course:
      'Le cours d’orthographe reprend les mots du programme scolaire national de l’Angleterre (publié par le Department for Education sous l’Open Government Licence) et ceux d’Edward W. Dolch. Ses phrases ont été rédigées par un modèle d’IA.',
  },
  scoreboard: {
    description: 'Les meilleurs scores de chaque jeu : du jour, de la semaine et de tous les temps.',
  },
};

export const home: Translation<typeof en.home> = {
  daily: 'Défi du jour',
  waiting: 'Pas joué aujourd’hui',
  started: 'Commencé. Continue\u00a0!',
  quit: '✓ Joué aujourd’hui',
  done: '✓ Aujourd’hui : {score}',
  freePlayOf: 'Jeu libre : {game}',
  seeResult: 'Voir le résultat',
};

export const privacy: Translation<typeof en.privacy> = {
  device: 'Sur ton appareil',
  deviceKeeps:
    'Tes parties, tes records, tes jours de suite et tes réglages sont conservés dans ce navigateur. C’est aussi le cas de tes listes de mots, des couleurs et de l’adresse indiquées pour un site, d’une liste de classe ou des mots de la semaine saisis et pas encore envoyés, de tes clés du classement et de tes classes, du nom, de la clé et du travail du dernier élève connecté à une classe, et des résultats qui restent à envoyer. Tu peux tout effacer sur la page Progrès. Le lien d’un jeu contient ses mots et ses coups après le signe #, une partie du lien que le navigateur n’envoie à aucun serveur.',
  noTracking:
    'Il n’y a ni cookies, ni publicité, ni mesure d’audience, et rien n’est chargé depuis un autre site.',
  boards: 'Classements publics',
  noBoards:
    'Ce serveur n’a pas de classements publics. Personne ne peut s’y inscrire, sauf comme élève dans une classe. S’il en a eu auparavant, il conserve les joueurs inscrits à l’époque, sans les montrer, jusqu’à leur suppression.',
  visitors:
    'Tant que tu ne t’inscris pas, le classement ne conserve rien sur toi. Ton navigateur lui demande des nombres pour tirer les parties au sort, et ces nombres n’identifient personne.',
  members:
    'Si tu t’inscris, il conserve ton pseudo, le moment de ton inscription, tes records, ainsi que les coups, la date et l’heure de chaque partie jouée pour le classement, y compris celles terminées dans les 24 heures avant ton inscription. Tout le monde peut voir ton pseudo et tes scores au classement, et revoir ces parties. «\u00a0Supprimer mon profil\u00a0», sur la page Progrès, efface tout cela.',
  classes: 'Classes',
  classesKeep:
    'Une classe conserve son nom, ses groupes et les travaux donnés, avec leurs mots et leurs dates. Pour chaque élève, elle conserve un nom, ses groupes, le code de sa carte et le moment de sa connexion. Pour chaque partie, terminée ou non, elle conserve les coups, le score, ce qui a été écrit pour chaque mot et le moment où elle a été jouée.',
  classesShow:
    'Toute personne qui a le lien d’un travail voit ses mots une fois qu’il a commencé et, si l’enseignant les affiche, les records. Toute personne qui a le code ou le lien de la classe voit son nom, et peut la rejoindre comme élève à confirmer et voir ses travaux, sauf si l’enseignant a fermé le lien. Elle ne voit les noms des élèves que lorsque l’enseignant laisse la porte ouverte, une heure à la fois. Une carte donne accès aux résultats de son élève. L’enseignant et son assistant voient tous les noms et toutes les parties.',
  classesRemove:
    'Seul l’enseignant peut renommer ou retirer un élève, et déplacer ou retirer une partie. Cela vaut aussi pour un profil des classements publics qui a joué dans une classe. L’enseignant peut exporter toute la classe, et la supprimer.',
  classesLast: 'Une classe est conservée jusqu’à sa suppression.',
  classesEnd: {
    one: 'Un travail est supprimé, avec ses parties, {count} jour après avoir été donné ou avoir commencé. Une classe disparaît avec son dernier travail, ainsi que tous ses élèves.',
    other:
      'Un travail est supprimé, avec ses parties, {count} jours après avoir été donné ou avoir commencé. Une classe disparaît avec son dernier travail, ainsi que tous ses élèves.',
  },
  anyoneMakesClasses: 'Tout le monde peut créer une classe.',
  classesNeedPassword: 'Il faut un mot de passe pour créer une classe.',
  server: 'Le serveur',
  logs: 'Le classement ne demande aucune adresse e-mail. Il ne conserve aucune adresse réseau, et ses journaux ne contiennent ni nom, ni clé, ni adresse. L’hébergeur de ce site peut tenir ses propres journaux.',
  operator:
    'La personne qui gère le classement peut retrouver et effacer un profil, un élève, un travail ou une classe. Ses sauvegardes contiennent ce qui existait au moment où chacune a été faite.',
  noScoreboard:
    'Ce site n’a pas de classement\u00a0: tes parties ne sont envoyées nulle part. Son hébergeur peut tenir un journal des visites.',
  cannotAsk: '{why} Cette page ne peut donc pas dire ce qu’il conserve. Réessaie plus tard.',
  history:
    'Il conserve aussi chaque partie que tu finis ou as finie sur un appareil associé, avec ses mots et ses coups, et le résultat de chaque défi du jour. Aucun autre joueur ne peut lire cela. Les membres d’un club que tu rejoins voient ton pseudo et tes défis du jour des deux dernières semaines, et peuvent les revoir. «\u00a0Supprimer mon profil\u00a0» efface aussi tout cela.',
  children:
    'Le prénom et le niveau scolaire d’un enfant, si tu les indiques pour l’entraînement en orthographe, restent aussi dans ce navigateur.',
  reviews:
    'Elle conserve les mêmes données pour chaque révision, et note si un élève utilise les lettres à placer. Une révision est supprimée avec son élève, ou dans le même délai que les travaux.',
};
