import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const files: Translation<typeof en.files> = {
  title: 'O descárgalo',
  aboutFile: 'Un solo archivo: se abre y se juega, sin conexión. No recibes resultados.',
  file: 'Descargar un archivo HTML',
  aboutPackage:
    'Un paquete para Moodle, Canvas u otra plataforma educativa. Envía la mejor partida terminada de cada estudiante.',
  passMark: 'Nota para aprobar, sobre 100',
  package: 'Descargar un paquete SCORM',
  made: 'Ya está. Búscalo en tus descargas.',
  notLoaded: 'No se pudo crear el archivo. Revisa tu conexión y vuelve a intentarlo.',
  notRunning:
    'Si no aparece ningún juego, guarda este archivo y ábrelo en un navegador: Safari 16.4, Chrome 111, Firefox 121 o posterior.',
};
