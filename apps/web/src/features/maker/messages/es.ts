import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const maker: Translation<typeof en.maker> = {
  title: 'Título (opcional)',
  activity: '¿Qué hay que hacer?',
  notFixed: 'Elige quien juega',
  playersChoose: 'Con una clase, o en un paquete SCORM, «Elige quien juega» significa el ajuste habitual.',
  cannotShare: 'Este juego aún no está listo. {why}',
  unread: 'No se pudieron leer las palabras nuevas. Corrígelas o quítalas.',
  nonePicked: 'Ninguna de sus palabras está escrita y marcada.',
  notSaved:
    'Este navegador no tiene espacio para guardar tu lista, o no lo permite. Guarda su enlace antes de salir.',
  steps: { words: 'Palabras', activity: 'Actividad', share: 'Compartir' },
  next: 'Siguiente: {step}',
  settings: 'Ajustes',
  otherGames: 'O un juego que no usa tus palabras',
  listUnused: '{game} no usa estas palabras. Elige otra actividad para jugar con ellas.',
  notSet: 'Sin indicar',
};

export const myLists: Translation<typeof en.myLists> = {
  title: 'Mis listas y clases',
  savedHere:
    'Las listas se guardan en este navegador mientras escribes. Para llevarlas a otro lugar, expórtalas en la página Progreso.',
  safariAdvice: 'Exporta tus listas de vez en cuando.',
  notStored: 'Este navegador no tiene espacio para guardarlo, así que se perderá al salir de la página.',
  new: 'Nueva lista',
  readyMade: 'Listas preparadas',
  lists: 'Listas',
  rooms: 'Clases',
  yourRoom: 'Tu clase:',
  about: { zero: '{date}', one: '{count} palabra · {date}', other: '{count} palabras · {date}' },
  copy: 'Copiar',
  copyAction: 'Copiar {list}',
  copyOf: 'Copia de {list}',
  rename: 'Cambiar título',
  renameOf: 'Cambiar título: {list}',
  newTitle: 'Nuevo título',
  delete: 'Eliminar',
  deleteOf: 'Eliminar {list}',
  deleted: 'Eliminada: {list}',
  undo: 'Deshacer',
  undoOf: 'Deshacer la eliminación de {list}',
  forget: 'Olvidar',
  forgetOf: 'Olvidar {room}',
  askToForget: '¿Olvidar esta clase?',
  forgetWarning:
    'Este navegador borrará su clave de {room}. La clase seguirá existiendo, y solo se abrirá con tu enlace privado. Si lo que quieres es eliminarla, ábrela.',
};

export const list: Translation<typeof en.list> = {
  title: { one: 'Tu lista: {count} palabra', other: 'Tu lista: {count} palabras' },
  tooLong:
    'Un juego admite hasta {count} palabras, y esta lista tiene {length}. Marca las que quieras usar o elige unas al azar.',
  ticked: 'Marcadas: {words}.',
  sample: '{size} al azar',
  tickAll: 'Marcar todas',
  untick: 'Desmarcar todas',
  earlier: 'Filas anteriores',
  later: 'Filas siguientes',
  word: 'Palabra {place}',
  clue: 'Pista {place}',
  noClue: 'Pista (opcional)',
  also: 'También vale',
  alsoOf: 'También vale para la palabra {place}',
  alsoExample: 'una; otra',
  addAnswer: 'Añadir otra respuesta válida a la palabra {place}',
  swap: 'Intercambiar palabras y pistas',
  use: 'Usar la palabra {place}',
  remove: 'Quitar la palabra {place}',
  repeated: 'La palabra {place} es igual que la {earlier}, así que se juega una sola vez.',
  undo: 'Deshacer',
  clear: 'Vaciar la lista',
  addClues: 'Añadir pistas',
};

export const share: Translation<typeof en.share> = {
  how: 'Cómo compartirlo',
  methods: { link: 'Por enlace', class: 'Con una clase', website: 'En una web' },
  notReady: 'Aún no hay nada que compartir. La nota de abajo explica por qué.',
  link: 'Enlace',
  aboutLink: 'El enlace contiene todo tu juego, así que ningún servidor lo ve y no recibes resultados.',
  qrCode: 'Código QR del enlace',
};

export const playground: Translation<typeof en.playground> = {
  language: 'Idioma de los botones y mensajes',
  asThePage: 'El de tu página',
  theme: 'Tema',
  themes: { dark: 'Oscuro', light: 'Claro', auto: 'El del dispositivo de quien juega' },
  ownColours: 'Usar mis propios colores',
  colours: { background: 'Fondo', text: 'Texto', accent: 'Realce' },
  tooFaint: {
    text: 'El texto se lee mal sobre ese fondo.',
    accent: 'Los títulos con el color de realce se leen mal sobre ese fondo.',
  },
  events: 'Eventos del juego de arriba',
  code: 'Código para tu página',
  script: 'Fragmento con script, en HTML',
  react: 'Componente de React o Next.js',
  iframe: 'Fragmento con iframe, para editores que quitan los scripts',
  parent: 'La dirección de tu sitio, si el iframe debe enviarle resultados',
  parentExample: 'https://escuela.example',
  sendsTo: 'Los resultados se envían solo a las páginas de {origin}.',
  badParent: 'Esa no es la dirección de un sitio, así que no se envían resultados.',
  ownPage: 'Abrir {game} en su propia página',
};
