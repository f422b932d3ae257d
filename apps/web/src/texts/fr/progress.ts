import type { Catalogue } from '../catalogue.js';
import { agree, figure, oneDecimal } from './count.js';

export const progress: Catalogue['progress'] = {
  played: 'Parties jouées',
  streak: 'Série de défis',
  longestStreak: 'Meilleure série',
  bests: 'Records',
  mode: 'Mode',
  nothingYet: 'Pas encore de partie.',
  games: 'Parties, les plus récentes d’abord',
  when: 'Quand',
  replay: 'Replay',
  watchOf: (when) => `Regarder la partie du ${when}`,
  missedWords: 'Mots manqués',
  replayRemoved: 'Effacé',
  kinds: { daily: 'défi du jour', practice: 'entraînement', challenge: 'duel', own: 'jeu créé pour toi' },
  whenAndKind: (when, kind) => `${when} (${kind})`,
  more: 'Voir plus',
  chart: (scores) =>
    `Graphique ${agree(scores, 'du dernier score', `des ${figure(scores)} derniers scores`)}. Les chiffres sont dans le tableau ci-dessous.`,
  noTrend: (fewest) => `Joue ${fewest} parties dans ce mode pour voir si tu progresses.`,
  trends: {
    up: 'Tu progresses.',
    steady: 'Tu gardes ton niveau.',
    down: 'Petite baisse ces derniers temps.',
  },
  averages: (games, lately, before) =>
    `Ta moyenne est de ${oneDecimal(lately)} sur tes ${games} dernières parties, contre ${oneDecimal(before)} sur les ${games} précédentes.`,
  setAside: (records) => `Sauvegardes abîmées mises de côté\u00a0: ${figure(records)}. Le reste est là.`,
  removed: (replays) =>
    `Replays effacés pour faire de la place\u00a0: ${figure(replays)}. Leurs scores sont gardés.`,
};

export const yourData: Catalogue['yourData'] = {
  title: 'Tes données',
  about:
    'Tes progrès et tes listes restent dans ce navigateur. Exporte-les pour en garder une copie. Importer une copie la fusionne avec ce qui est déjà ici.',
  safari:
    'Après une semaine sans visite, ce navigateur peut effacer tout ce que l’arcade garde ici, clés et historique compris.',
  safariAdvice:
    'Exporte une copie. Ou ajoute l’arcade à ton écran d’accueil ou au Dock, et importes-y la copie.',
  unsent: (results) => `Résultats que le tableau des scores n’a pas encore\u00a0: ${figure(results)}.`,
  export: 'Exporter',
  withKeys: 'Mettre les clés de mes salles et de mon profil dans le fichier',
  holdsKeys:
    'Ce fichier contient des clés\u00a0: garde-le pour toi. Toute personne qui l’a peut ouvrir tes salles et jouer sous ton nom.',
  withoutHistory: (why) => `${why} Le fichier ne contient pas tes anciennes parties.`,
  import: 'Importer',
  reading: 'Lecture du fichier…',
  checking: 'Vérification des parties…',
  saving: 'Enregistrement des parties…',
  imported: (added, known) =>
    `Parties ajoutées\u00a0: ${figure(added)}. Déjà présentes\u00a0: ${figure(known)}.`,
  importedLists: (lists) => `Listes\u00a0: ${figure(lists)}.`,
  importedRooms: (rooms) => `Salles\u00a0: ${figure(rooms)}.`,
  noSpaceForLists: (lists) => `Listes non gardées, faute de place\u00a0: ${figure(lists)}.`,
  noSpaceForRooms: (rooms) => `Salles non gardées, faute de place\u00a0: ${figure(rooms)}.`,
  noSpaceForTheRest:
    'La place a manqué pour certains records, séries, parties enregistrées ou réglages. Garde le fichier, fais de la place et importe-le de nouveau.',
  playsAs: (name) => `Cet appareil utilise le profil ${name}.`,
  otherPlayer: (here, inFile) =>
    `Cet appareil utilise toujours le profil ${here}, et non celui du fichier, ${inFile}.`,
  newSettings: 'Les langues et les couleurs du fichier s’appliquent dès la prochaine page.',
  shortOfSpace: 'Faute de place, les plus anciens replays n’ont pas été gardés.',
  refused: (why) => `${why} Rien n’a été modifié.`,
  tooLarge: 'Ce fichier dépasse 100\u00a0Mo.',
  notAnExport: 'Ce n’est pas un export d’Orbit Arcade.',
  notUnicode:
    'Ce n’est pas un export tel que l’arcade les enregistre. Si tu l’as modifié, enregistre-le de nouveau en UTF-8.',
  cutOff: 'Ce fichier est incomplet ou abîmé.',
  newer: 'Ce fichier vient d’une version plus récente de l’arcade.',
  damagedAt: (place) => `Ce fichier est abîmé ${place ? `à cet endroit\u00a0: ${place}` : 'dès le début'}.`,
  damagedGame: (game) =>
    `Ce fichier est abîmé\u00a0: les coups de sa partie numéro ${game} ne donnent pas le résultat indiqué.`,
  erase: 'Effacer',
  askToErase: 'Tout effacer sur cet appareil\u00a0?',
  eraseWarning:
    'Ton historique, tes records, tes séries, tes listes, tes parties enregistrées et tes réglages seront effacés pour de bon. Si tu as un profil sur le tableau des scores ou si tu as créé une salle, garde d’abord son code de secours ou son lien.',
  erased: 'Tout a été effacé.',
};
