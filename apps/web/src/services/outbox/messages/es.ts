import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const delivery: Translation<typeof en.delivery> = {
  joinToClaim: 'Únete a la clasificación',
  joinAgain: 'Únete otra vez para clasificar',
  sending: 'Enviando tu resultado…',
  sent: 'Resultado enviado',
  sentToRoom: 'Resultado enviado a la sala',
  nameAgain: 'Resultado guardado. Toca Ceder el turno y escribe otra vez tu nombre',
  notTaken: 'Resultado no aceptado, pero guardado',
  waitingInPage: 'Aún sin enviar. No cierres la página',
  waiting: 'Resultado guardado; se enviará luego',
  rank: 'Tu puesto: {rank}',
  roomGone: 'No se pudo enviar un resultado porque su sala se eliminó. Queda guardado en este dispositivo.',
  refused: 'El marcador no aceptó un resultado. {why} Queda guardado en este dispositivo.',
};
