import type { Catalogue } from '../catalogue.js';
import { count } from './count.js';

export const privacy: Catalogue['privacy'] = {
  device: 'Sur ton appareil',
  deviceKeeps:
    'Tes parties, tes records, tes séries et tes réglages sont conservés dans ce navigateur. C’est aussi le cas de tes listes de mots, des couleurs et de l’adresse indiquées pour un site, de la dernière liste de classe saisie, de tes clés du tableau des scores et des salles, du nom de l’élève qui joue dans une salle et des résultats qui restent à envoyer. Tu peux tout effacer sur la page Progrès. Le lien d’un jeu contient ses mots et ses coups après le signe #, une partie du lien que le navigateur n’envoie à aucun serveur.',
  noTracking:
    'Il n’y a ni cookies, ni publicité, ni mesure d’audience, et rien n’est chargé depuis un autre site.',

  boards: 'Classements publics',
  noBoards:
    'Ce serveur n’a pas de classements publics. Personne ne peut s’y inscrire, sauf comme élève dans une salle. S’il en a eu auparavant, il conserve les joueurs inscrits à l’époque, sans les montrer, jusqu’à leur suppression.',
  visitors:
    'Tant que tu ne t’inscris pas, le tableau des scores ne conserve rien sur toi. Ton navigateur lui demande des nombres pour tirer les parties au sort, et ces nombres n’identifient personne.',
  members:
    'Si tu t’inscris, il conserve ton pseudo, le moment de ton inscription, tes records, ainsi que les coups, la date et l’heure de chaque partie classée, y compris celles terminées dans les 24 heures avant ton inscription. Tout le monde peut voir ton pseudo, tes scores classés et leurs replays. «\u00a0Supprimer mon profil\u00a0», sur la page Progrès, efface tout cela.',

  rooms: 'Salles',
  roomsKeep:
    'Une salle conserve son titre et ses mots, sa liste de classe s’il y en a une, le nom que donne chaque élève et le moment où il est donné. Pour chaque partie terminée, elle conserve le score, les coups, ce qui a été écrit pour chaque mot et le moment où elle a été jouée. Pour une partie non terminée, elle conserve ce qui a déjà été écrit.',
  roomsShow:
    'Toute personne qui a le lien ou le code de la salle voit ses mots et, si le responsable de la salle affiche le classement, les records. Elle ne voit les noms des élèves que lorsque le responsable laisse la porte ouverte, une heure à la fois. Le responsable voit tous les noms et toutes les parties, et peut supprimer une partie, un élève ou toute la salle.',
  roomsLast: 'Une salle est conservée jusqu’à sa suppression.',
  roomsEnd: (days) =>
    `Une salle est supprimée, avec tout ce qu’elle contient, ${count(days, 'jour', 'jours')} après sa création.`,
  anyoneMakesRooms: 'Tout le monde peut créer une salle.',
  roomsNeedPassword: 'Il faut un mot de passe pour créer une salle.',

  server: 'Le serveur',
  logs: 'Le tableau des scores ne demande aucune adresse e-mail. Il ne conserve aucune adresse réseau, et ses journaux ne contiennent ni nom, ni clé, ni adresse. L’hébergeur de ce site peut tenir ses propres journaux.',
  operator:
    'La personne qui gère le tableau des scores peut retrouver et effacer un profil, un élève ou une salle. Ses sauvegardes contiennent ce qui existait au moment où chacune a été faite.',
  noScoreboard:
    'Ce site n’a pas de tableau des scores\u00a0: tes parties ne sont envoyées nulle part. Son hébergeur peut tenir un journal des visites.',
  cannotAsk: (why) => `${why} Cette page ne peut donc pas dire ce qu’il conserve. Réessaie plus tard.`,
};
