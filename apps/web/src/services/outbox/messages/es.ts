import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const delivery: Translation<typeof en.delivery> = {
  joinToClaim: 'Pon tus puntos en el marcador',
  joinAgain: 'Únete otra vez al marcador para poner tus puntos',
  sending: 'Enviando tu resultado…',
  sent: 'Resultado enviado',
  sentToRoom: 'Resultado enviado a tu profe',
  nameAgain: 'Resultado guardado. Toca «Otra persona» y entra otra vez',
  notTaken: 'Tu resultado no se aceptó. Queda guardado aquí',
  waitingInPage: 'Aún sin enviar. No cierres la página',
  waiting: 'Resultado guardado. Se enviará más tarde',
  rank: 'Estás en el puesto {rank}',
  roomGone:
    'No se pudo enviar un resultado porque tu profe eliminó esa tarea. Queda guardado en este dispositivo.',
  refused: 'El marcador no aceptó un resultado. {why} Queda guardado en este dispositivo.',
};
