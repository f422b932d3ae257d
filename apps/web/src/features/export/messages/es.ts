import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const yourData: Translation<typeof en.yourData> = {
  title: 'Tus datos',
  about:
    'Tu progreso y tus listas se quedan en este navegador. «Exportar» guarda una copia en un archivo. «Importar» añade una copia a lo que hay aquí.',
  safariAdvice:
    'Exporta una copia. O añade Orbit Arcade a tu pantalla de inicio o al Dock, e importa allí la copia.',
  unsent: 'Resultados que el marcador aún no tiene: {results}.',
  export: 'Exportar',
  withKeys: 'Incluir en el archivo las claves de mis clases y de mi perfil',
  holdsKeys:
    'Este archivo contiene claves: no lo compartas. Quien lo tenga puede abrir tus clases y jugar en tu nombre.',
  withoutHistory: '{why} Al archivo le faltan tus partidas anteriores.',
  import: 'Importar',
  reading: 'Leyendo el archivo…',
  checking: 'Comprobando las partidas…',
  saving: 'Guardando las partidas…',
  imported: 'Partidas añadidas: {added}. Ya estaban: {known}.',
  importedLists: 'Listas: {lists}.',
  importedRooms: 'Clases: {rooms}.',
  noSpaceForLists: 'Listas sin guardar por falta de espacio: {lists}.',
  noSpaceForRooms: 'Clases sin guardar por falta de espacio: {rooms}.',
  noSpaceForTheRest:
    'Faltó espacio para algunos récords, días seguidos, partidas guardadas o ajustes. Conserva el archivo, libera espacio y vuelve a importarlo.',
  playsAs: 'Este dispositivo juega como {name}.',
  otherPlayer: 'Este dispositivo sigue jugando como {here}, y no como {inFile}, el perfil del archivo.',
  newSettings: 'Los idiomas y colores del archivo se aplican desde la próxima página.',
  shortOfSpace: 'Queda poco espacio, así que no se guardaron las repeticiones más antiguas.',
  refused: '{why} No se cambió nada.',
  tooLarge: 'Este archivo supera los 100 MB.',
  notAnExport: 'Este archivo no es una copia exportada de Orbit Arcade.',
  notUnicode:
    'Este archivo no está como lo exporta Orbit Arcade. Si lo editaste, vuelve a guardarlo como UTF-8.',
  cutOff: 'Este archivo está incompleto o dañado.',
  newer: 'Este archivo es de una versión más nueva de Orbit Arcade.',
  damagedAt: 'Este archivo está dañado en {place}.',
  damagedAtStart: 'Este archivo está dañado en su comienzo.',
  damagedGame:
    'Este archivo está dañado: las jugadas de su partida número {game} no dan el resultado de esa partida.',
  erase: 'Borrar todo',
  askToErase: '¿Borrar todos tus datos de este dispositivo?',
  eraseWarning:
    'Tu historial, récords, días seguidos, listas, partidas guardadas y ajustes se perderán para siempre. Si te uniste al marcador o tienes una clase, guarda antes tu código de recuperación o el enlace.',
  erased: 'Se borró todo.',
  staysOnScoreboard: 'El marcador conserva su copia de tus partidas. Para quitarla, borra antes tu perfil.',
  aboutSynced:
    'Tus listas y ajustes se quedan en este navegador, y el marcador tiene una copia de tus partidas. Exportar lo guarda todo en un archivo.',
};
