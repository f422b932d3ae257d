import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const scorm: Translation<typeof en.scorm> = {
  noPlatform: 'Esto no se abrió desde una plataforma educativa, así que no se envía nada.',
  notOpened:
    'La plataforma educativa no respondió, así que no se envía nada. Vuelve a abrir esto desde tu curso.',
  noCredit:
    'La plataforma educativa abrió esto solo para consulta, así que no se envía nada. Para tener nota, empieza allí un nuevo intento.',
  notSaved:
    'La plataforma educativa no recibió lo último que hiciste. Deja abierta esta página y se enviará de nuevo.',
  lostPlace: 'Tu avance guardado no corresponde a este juego, así que empiezas de nuevo.',
  placeFull: 'Esta partida es demasiado larga para guardar tu avance. Termínala antes de salir.',
  passMark: 'Nota para aprobar:',
  grade: 'Mejor nota enviada:',
  passed: 'Aprobaste.',
  unmarked: 'Palabras que hubo que mostrar y no se evalúan:',
  shown: '(mostrada)',
};
