import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const delivery: Translation<typeof en.delivery> = {
  joinToClaim: 'Participe do ranking',
  joinAgain: 'Participe de novo do ranking',
  sending: 'Enviando seu resultado…',
  sent: 'Resultado enviado',
  sentToRoom: 'Resultado enviado à sala',
  nameAgain: 'Resultado guardado. Aperte Próxima pessoa e digite seu nome de novo',
  notTaken: 'Resultado recusado, mas guardado',
  waitingInPage: 'Falta enviar. Deixe a página aberta',
  waiting: 'Resultado guardado para enviar depois',
  rank: 'Sua posição: {rank}º',
  roomGone: 'Um resultado não foi enviado porque a sala foi removida. Ele fica guardado neste aparelho.',
  refused: 'O placar não aceitou um resultado. {why} O resultado fica guardado neste aparelho.',
};
