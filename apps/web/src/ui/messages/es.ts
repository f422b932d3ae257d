import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const controls: Translation<typeof en.controls> = {
  close: 'Cerrar',
  cancel: 'Cancelar',
  tryAgain: 'Probar otra vez',
  loading: 'Cargando…',
  watch: 'Ver repetición',
  share: 'Compartir',
  copy: 'Copiar',
  copyOf: 'Copiar: {label}',
  copied: 'Copiado.',
  selected: 'El texto está seleccionado. Cópialo desde ahí.',
  saveQrCode: 'Guardar el código QR',
  tooLongForQrCode:
    'Esta lista es demasiado larga para un código QR. Comparte el enlace, o usa menos palabras o pistas más cortas.',
  safariWarning:
    'Si pasas una semana sin entrar, este navegador puede borrar todo lo que Orbit Arcade guarda aquí, incluidas las claves y el historial.',
  outOfDate: 'El marcador no responde, así que esto puede no estar al día. Se actualizará solo.',
};

export const nav: Translation<typeof en.nav> = {
  name: 'Orbit Arcade',
  home: 'Inicio',
  homeLabel: 'Inicio de Orbit Arcade',
  progress: 'Progreso',
  make: 'Crear un juego',
  privacy: 'Privacidad',
  language: 'Idioma',
  play: 'Jugar',
  playGame: 'Jugar a {game}',
  create: 'Crear',
};
