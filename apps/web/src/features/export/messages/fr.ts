import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const yourData: Translation<typeof en.yourData> = {
  title: 'Tes données',
  about:
    'Tes progrès et tes listes restent dans ce navigateur. «\u00a0Exporter\u00a0» en enregistre une copie dans un fichier. «\u00a0Importer\u00a0» ajoute une copie à ce qui est déjà ici.',
  safariAdvice:
    'Exporte une copie. Ou ajoute Orbit Arcade à ton écran d’accueil ou au Dock, et importes-y la copie.',
  unsent: 'Résultats que le classement n’a pas encore\u00a0: {results}.',
  export: 'Exporter',
  withKeys: 'Mettre les clés de mes classes et de mon profil dans le fichier',
  holdsKeys:
    'Ce fichier contient des clés\u00a0: garde-le pour toi. Toute personne qui l’a peut ouvrir tes classes et jouer sous ton nom.',
  withoutHistory: '{why} Le fichier ne contient pas tes anciennes parties.',
  import: 'Importer',
  reading: 'Lecture du fichier…',
  checking: 'Vérification des parties…',
  saving: 'Enregistrement des parties…',
  imported: 'Parties ajoutées\u00a0: {added}. Déjà présentes\u00a0: {known}.',
  importedLists: 'Listes\u00a0: {lists}.',
  importedRooms: 'Classes\u00a0: {rooms}.',
  noSpaceForLists: 'Listes non gardées, faute de place\u00a0: {lists}.',
  noSpaceForRooms: 'Classes non gardées, faute de place\u00a0: {rooms}.',
  noSpaceForTheRest:
    'La place a manqué pour certains records, jours de suite, parties enregistrées ou réglages. Garde le fichier, fais de la place et importe-le de nouveau.',
  playsAs: 'Cet appareil utilise le profil {name}.',
  otherPlayer: 'Cet appareil utilise toujours le profil {here}, et non celui du fichier, {inFile}.',
  newSettings: 'Les langues et les couleurs du fichier s’appliquent dès la prochaine page.',
  shortOfSpace: 'Faute de place, les plus anciennes parties ne peuvent plus être revues.',
  refused: '{why} Rien n’a été modifié.',
  tooLarge: 'Ce fichier dépasse 100\u00a0Mo.',
  notAnExport: 'Ce n’est pas un export d’Orbit Arcade.',
  notUnicode:
    'Ce n’est pas un export tel qu’Orbit Arcade les enregistre. Si tu l’as modifié, enregistre-le de nouveau en UTF-8.',
  cutOff: 'Ce fichier est incomplet ou abîmé.',
  newer: 'Ce fichier vient d’une version plus récente d’Orbit Arcade.',
  damagedAt: 'Ce fichier est abîmé à cet endroit\u00a0: {place}.',
  damagedAtStart: 'Ce fichier est abîmé dès le début.',
  damagedGame:
    'Ce fichier est abîmé\u00a0: les coups de sa partie numéro {game} ne donnent pas le résultat indiqué.',
  erase: 'Tout effacer',
  askToErase: 'Tout effacer sur cet appareil\u00a0?',
  eraseWarning:
    'Ton historique, tes records, tes jours de suite, tes listes, tes parties enregistrées et tes réglages seront effacés pour de bon. Si tu as un profil au classement ou si tu as une classe, garde d’abord son code de secours ou son lien.',
  erased: 'Tout a été effacé.',
  staysOnScoreboard:
    'Le classement garde sa copie de tes parties. Pour l’effacer, supprime d’abord ton profil.',
  aboutSynced:
    'Tes listes et tes réglages restent dans ce navigateur, et le classement a une copie de tes parties. Exporter enregistre le tout dans un fichier.',
};
