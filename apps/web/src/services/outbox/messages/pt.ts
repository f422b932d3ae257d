import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const delivery: Translation<typeof en.delivery> = {
  joinToClaim: 'Coloque seus pontos no placar',
  joinAgain: 'Entre de novo no placar para colocar seus pontos',
  sending: 'Enviando seu resultado…',
  sent: 'Resultado enviado',
  sentToRoom: 'Resultado enviado ao professor ou à professora',
  nameAgain: 'Resultado guardado. Aperte “Próxima pessoa” e entre de novo',
  notTaken: 'Seu resultado não foi aceito. Ele fica guardado aqui',
  waitingInPage: 'Falta enviar. Deixe a página aberta',
  waiting: 'Resultado guardado. Será enviado depois',
  rank: 'Você está em {rank}º lugar',
  roomGone:
    'Um resultado não foi enviado porque o professor ou a professora removeu a tarefa. O resultado fica guardado neste aparelho.',
  refused: 'O placar não aceitou um resultado. {why} O resultado fica guardado neste aparelho.',
};
