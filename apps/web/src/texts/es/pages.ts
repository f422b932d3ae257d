import type { Catalogue } from '../catalogue.js';
import { count, figure } from './count.js';
import { languageName } from './languages.js';

export const pages: Catalogue['pages'] = {
  name: 'Orbit Arcade',
  homeLink: 'Inicio',
  homeLinkLabel: 'Inicio de Orbit Arcade',
  progressLink: 'Progreso',
  language: 'Idioma',
  darkTheme: 'Colores oscuros',
  needsScripts: 'Este juego necesita JavaScript.',
  embed: {
    noScripts: 'Esta página no permite que el juego funcione aquí.',
    link: 'Abrir el juego',
    howToOpen: 'Si no pasa nada, abre ese enlace en otra pestaña.',
  },
  home: {
    title: 'Orbit Arcade: tres minijuegos',
    description:
      'Spaceman, Wordfinder y PatternLight: tres juegos gratis con un reto nuevo cada día. Sin cuenta ni anuncios. Funcionan sin conexión.',
    heading: 'Tres minijuegos.',
    subheading: 'Un reto nuevo cada día.',
    code: 'Código',
    join: 'Entrar',
    invitation: 'Usa tus propias palabras',
    invitationText:
      'Convierte cualquier lista en un juego de escribir o adivinar palabras. Compártelo por enlace, con una clase o en tu web.',
    playground: 'Zona de pruebas para tu web',
    promise: 'Sin cuenta, anuncios ni rastreo. Funciona sin conexión.',
  },
  make: {
    title: 'Crea tu juego',
    description:
      'Prepara un juego con tus propias palabras y compártelo por enlace, con una clase o en una web.',
  },
  daily: {
    title: 'Retos diarios',
    description: 'Tres retos nuevos cada día, un resultado para compartir y días anteriores para practicar.',
  },
  progress: {
    title: 'Tu progreso',
    description: 'Tus récords, rachas, gráficos y repeticiones, guardados en tu navegador.',
  },
  room: {
    title: 'Tu sala',
    description: 'El código, los estudiantes y el informe de una sala, para quien la creó.',
  },
  privacy: {
    title: 'Privacidad',
    description: 'Qué guarda Orbit Arcade, dónde, por cuánto tiempo y quién puede verlo.',
  },
  credits: {
    title: 'Créditos',
    description: 'Las fuentes y licencias de las palabras, las tipografías y el código de Orbit Arcade.',
    words:
      'Las palabras en inglés proceden de SCOWL, de Kevin Atkinson y otros, con formas base de WordNet 3.0, de la Universidad de Princeton. Los significados los escribió un modelo de IA. El orden de familiaridad usa recuentos de palabras de OpenSubtitles, a través de OPUS y zxcvbn-ts. El suplemento, los temas y las listas de palabras inadecuadas los etiquetó un modelo de IA.',
    otherWords:
      'Las palabras en español proceden del diccionario de Santiago Bosio y otros, y de la lista de palabras en español de Debian. Las palabras en francés proceden del diccionario de Olivier R. y otros. Ambos diccionarios se usan bajo la Mozilla Public License. La selección de palabras que se muestran la etiquetó un modelo de IA.',
    translations:
      'Las traducciones de Orbit Arcade las escribió un modelo de IA. Se agradecen las correcciones.',
    fonts:
      'Las tipografías son Bungee Inline, Luckiest Guy y Orbitron, las dos primeras reducidas a las letras que se usan. Orbit Arcade tiene licencia MIT.',
    notices: 'Avisos de las palabras y las tipografías',
    licences: 'Licencias de las bibliotecas',
  },
};

export const home: Catalogue['home'] = {
  play: 'Jugar',
  playGame: (game) => `Jugar a ${game}`,
  daily: 'Reto',
  dailyOf: (game) => `Reto diario de ${game}`,
  waiting: 'Te espera un reto nuevo',
  started: 'El reto de hoy está en curso',
  quit: '✓ Jugado hoy',
  done: (score) => `✓ Hecho hoy: ${figure(score)}`,
  withStreak: (status, days) => `${status} · racha de ${count(days, 'día', 'días')}`,
};

export const controls: Catalogue['controls'] = {
  close: 'Cerrar',
  cancel: 'Cancelar',
  tryAgain: 'Reintentar',
  loading: 'Cargando…',
  watch: 'Ver',
  share: 'Compartir',
  copy: 'Copiar',
  copyOf: (label) => `Copiar: ${label}`,
  copied: 'Copiado.',
  selected: 'El texto está seleccionado. Cópialo desde ahí.',
  saveQrCode: 'Guardar el código QR',
  tooLongForQrCode:
    'Esta lista es demasiado larga para un código QR. Comparte el enlace, o usa menos palabras o pistas más cortas.',
};

export const words: Catalogue['words'] = {
  label: 'Idioma de las palabras',
  in: (language) => `En ${languageName(language)}`,
  offer: (language) => `Jugar con palabras en ${languageName(language)}`,
};
