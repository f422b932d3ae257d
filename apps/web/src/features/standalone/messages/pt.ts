import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const files: Translation<typeof en.files> = {
  title: 'Ou baixe o jogo',
  aboutFile: 'Um só arquivo: é abrir e jogar, sem internet. Você não recebe os resultados.',
  file: 'Baixar um arquivo HTML',
  aboutPackage:
    'Um pacote para Moodle, Canvas ou outra plataforma de ensino. Ele informa a melhor partida concluída de cada aluno.',
  passMark: 'Nota mínima, de 0 a 100',
  package: 'Baixar um pacote SCORM',
  made: 'Pronto! Procure na pasta Downloads.',
  notLoaded: 'Não foi possível criar o arquivo. Verifique a conexão e tente de novo.',
  notRunning:
    'Se o jogo não aparecer, salve este arquivo e abra-o em um navegador: Safari 16.4, Chrome 111, Firefox 121 ou mais recente.',
};
