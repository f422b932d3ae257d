import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const controls: Translation<typeof en.controls> = {
  close: 'Fechar',
  cancel: 'Cancelar',
  tryAgain: 'Tentar de novo',
  loading: 'Carregando…',
  watch: 'Ver a reprise',
  share: 'Compartilhar',
  copy: 'Copiar',
  copyOf: 'Copiar: {label}',
  copied: 'Copiado.',
  selected: 'O texto está selecionado. É só copiar.',
  saveQrCode: 'Salvar o código QR',
  tooLongForQrCode:
    'Esta lista é longa demais para um código QR. Compartilhe o link, ou use menos palavras ou pistas mais curtas.',
  safariWarning:
    'Se você ficar uma semana sem voltar, este navegador pode apagar tudo o que o Orbit Arcade guarda aqui, até as chaves e o histórico.',
  outOfDate: 'O placar não responde, então isto pode estar desatualizado. A página vai se atualizar sozinha.',
};

export const nav: Translation<typeof en.nav> = {
  name: 'Orbit Arcade',
  home: 'Início',
  homeLabel: 'Início do Orbit Arcade',
  progress: 'Progresso',
  make: 'Criar um jogo',
  privacy: 'Privacidade',
  language: 'Idioma',
  play: 'Jogar',
  playGame: 'Jogar {game}',
  create: 'Criar',
};
