import type { Catalogue } from '../catalogue.js';
import { decimal, figure, form } from './count.js';

export const progress: Catalogue['progress'] = {
  played: 'Partidas jugadas',
  streak: 'Racha diaria',
  longestStreak: 'Mejor racha',
  bests: 'Récords',
  mode: 'Modo',
  nothingYet: 'Aún no hay partidas.',
  games: 'Partidas, desde la más reciente',
  when: 'Cuándo',
  replay: 'Repetición',
  watchOf: (when) => `Ver la partida del ${when}`,
  missedWords: 'Palabras falladas',
  replayRemoved: 'Eliminada',
  kinds: { daily: 'reto diario', practice: 'práctica', challenge: 'desafío', own: 'hecho para ti' },
  whenAndKind: (when, kind) => `${when} (${kind})`,
  more: 'Mostrar más',
  chart: (scores) =>
    `Gráfico de ${form(scores, 'la última puntuación', `las últimas ${figure(scores)} puntuaciones`)}. Las cifras están en la tabla de abajo.`,
  noTrend: (fewest) => `Juega ${fewest} partidas en este modo para ver si mejoras.`,
  trends: { up: 'Estás mejorando.', steady: 'Te mantienes.', down: 'Últimamente has bajado un poco.' },
  averages: (games, lately, before) =>
    `El promedio de tus últimas ${games} partidas es ${decimal(lately)}, frente a ${decimal(before)} en las ${games} anteriores.`,
  setAside: (records) => `Registros dañados que se apartaron: ${figure(records)}. El resto está aquí.`,
  removed: (replays) =>
    `Repeticiones eliminadas para liberar espacio: ${figure(replays)}. Sus puntuaciones se conservan.`,
};

export const yourData: Catalogue['yourData'] = {
  title: 'Tus datos',
  about:
    'Tu progreso y tus listas se quedan en este navegador. Expórtalos para tener una copia. Al importar una copia, se combina con lo que hay aquí.',
  safari:
    'Si pasas una semana sin entrar, este navegador puede borrar todo lo que Orbit Arcade guarda aquí, incluidas las claves y el historial.',
  safariAdvice:
    'Exporta una copia. O añade Orbit Arcade a tu pantalla de inicio o al Dock, e importa allí la copia.',
  unsent: (results) => `Resultados que el marcador aún no tiene: ${figure(results)}.`,
  export: 'Exportar',
  withKeys: 'Incluir en el archivo las claves de mis salas y de mi perfil',
  holdsKeys:
    'Este archivo contiene claves: no lo compartas. Quien lo tenga puede abrir tus salas y jugar en tu nombre.',
  withoutHistory: (why) => `${why} Al archivo le faltan tus partidas anteriores.`,
  import: 'Importar',
  reading: 'Leyendo el archivo…',
  checking: 'Comprobando las partidas…',
  saving: 'Guardando las partidas…',
  imported: (added, known) => `Partidas añadidas: ${figure(added)}. Ya estaban: ${figure(known)}.`,
  importedLists: (lists) => `Listas: ${figure(lists)}.`,
  importedRooms: (rooms) => `Salas: ${figure(rooms)}.`,
  noSpaceForLists: (lists) => `Listas sin guardar por falta de espacio: ${figure(lists)}.`,
  noSpaceForRooms: (rooms) => `Salas sin guardar por falta de espacio: ${figure(rooms)}.`,
  noSpaceForTheRest:
    'Faltó espacio para algunos récords, rachas, partidas guardadas o ajustes. Conserva el archivo, libera espacio y vuelve a importarlo.',
  playsAs: (name) => `Este dispositivo juega como ${name}.`,
  otherPlayer: (here, inFile) =>
    `Este dispositivo sigue jugando como ${here}, y no como ${inFile}, el perfil del archivo.`,
  newSettings: 'Los idiomas y colores del archivo se aplican desde la próxima página.',
  shortOfSpace: 'Queda poco espacio, así que no se guardaron las repeticiones más antiguas.',
  refused: (why) => `${why} No se cambió nada.`,
  tooLarge: 'Este archivo supera los 100 MB.',
  notAnExport: 'Este archivo no es una exportación de Orbit Arcade.',
  notUnicode:
    'Este archivo no está como lo exporta Orbit Arcade. Si lo editaste, vuelve a guardarlo como UTF-8.',
  cutOff: 'Este archivo está incompleto o dañado.',
  newer: 'Este archivo es de una versión más nueva de Orbit Arcade.',
  damagedAt: (place) => `Este archivo está dañado en ${place ?? 'su comienzo'}.`,
  damagedGame: (game) =>
    `Este archivo está dañado: las jugadas de su partida número ${game} no dan el resultado de esa partida.`,
  erase: 'Borrar',
  askToErase: '¿Borrar todos tus datos de este dispositivo?',
  eraseWarning:
    'Tu historial, récords, rachas, listas, partidas guardadas y ajustes se perderán para siempre. Si te uniste al marcador o creaste una sala, guarda antes tu código de recuperación o el enlace.',
  erased: 'Se borró todo.',
};
