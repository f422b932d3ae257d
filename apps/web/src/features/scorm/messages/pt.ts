import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const scorm: Translation<typeof en.scorm> = {
  noPlatform: 'O jogo não foi aberto em uma plataforma de ensino, então nada é enviado.',
  notOpened:
    'A plataforma de ensino não respondeu, então nada é enviado. Abra o jogo de novo pelo seu curso.',
  noCredit:
    'A plataforma de ensino abriu o jogo só para visualização, então nada é enviado. Para receber nota, comece uma nova tentativa lá.',
  notSaved:
    'A plataforma de ensino não recebeu o que você fez por último. Deixe esta página aberta para que seja enviado de novo.',
  lostPlace: 'O progresso salvo não corresponde a este jogo, então você começa de novo.',
  placeFull: 'Este jogo é longo demais para guardar onde você parou. Termine antes de sair.',
  passMark: 'Nota mínima:',
  grade: 'Melhor nota enviada:',
  passed: 'Você passou.',
  unmarked: 'Palavras que precisaram ser mostradas e não valem nota:',
  shown: '(mostrada)',
};
