import type { Catalogue } from '../catalogue.js';
import { count, figure } from './count.js';
import { languageName } from './languages.js';
import { listNotes } from './list-notes.js';

export const maker: Catalogue['maker'] = {
  choose: '1. Elige un juego',
  game: 'Juego',
  title: 'Título (opcional)',
  setUp: '2. Configúralo',
  activity: '¿Qué hay que hacer?',
  notFixed: 'A elección',
  playersChoose:
    'Lo que no fijes lo elige quien juega. En una sala o un paquete SCORM, se usa el ajuste habitual.',
  tryIt: '3. Pruébalo',
  share: '4. Compártelo',
  cannotShare: (why) => `Este juego aún no se puede compartir. ${why}`,
  unread: 'No se pudieron leer las palabras nuevas. Corrígelas o quítalas.',
  nonePicked: 'Ninguna de sus palabras está escrita y marcada.',
  notSaved:
    'Este navegador no tiene espacio para guardar tu lista, o no lo permite. Guarda su enlace antes de salir.',
};

export const myLists: Catalogue['myLists'] = {
  title: 'Mis listas y salas',
  savedHere:
    'Las listas se guardan en este navegador mientras escribes. Para llevarlas a otro lugar, expórtalas en la página Progreso.',
  safariAdvice: 'Exporta tus listas de vez en cuando.',
  notStored: 'Este navegador no tiene espacio para guardarlo, así que se perderá al salir de la página.',
  new: 'Nueva lista',
  readyMade: 'Listas preparadas',
  lists: 'Listas',
  rooms: 'Salas',
  yourRoom: 'Tu sala:',
  about: (words, date) => (words > 0 ? `${count(words, 'palabra', 'palabras')} · ${date}` : date),
  copy: 'Copiar',
  copyAction: (list) => `Copiar ${list}`,
  copyOf: (list) => `Copia de ${list}`,
  rename: 'Renombrar',
  renameOf: (list) => `Renombrar ${list}`,
  newTitle: 'Nuevo título',
  delete: 'Eliminar',
  deleteOf: (list) => `Eliminar ${list}`,
  deleted: (list) => `Eliminada: ${list}`,
  undo: 'Deshacer',
  undoOf: (list) => `Deshacer la eliminación de ${list}`,
  forget: 'Olvidar',
  forgetOf: (room) => `Olvidar ${room}`,
  askToForget: '¿Olvidar esta sala?',
  forgetWarning: (room) =>
    `Este navegador borrará su clave de ${room}. La sala seguirá existiendo, y solo se abrirá con tu enlace privado. Si lo que quieres es eliminarla, ábrela.`,
};

export const listImport: Catalogue['listImport'] = {
  label: 'Escribe o pega tus palabras, o arrastra aquí un archivo',
  example: 'cometa - hielo, polvo y una cola',
  add: 'Añadir estas palabras',
  chooseFile: 'Elegir un archivo',
  dropFile: 'Descartar este archivo',
  reading: (file) => `Leyendo ${file}…`,
  nothingToAdd: 'Primero escribe o pega algunas palabras.',
  found: (words, file) =>
    `${count(words, 'palabra encontrada', 'palabras encontradas')}${file ? ` en ${file}` : ''}.`,
  added: (added, changed) =>
    `Palabras añadidas: ${figure(added)}.${changed ? ` Palabras con nueva pista o respuesta: ${figure(changed)}.` : ''}`,
  languageFound: (language) => `Según el encabezado, la lista está en ${languageName(language)}.`,
  notes: 'Notas sobre tu lista',
  reader: listNotes,

  firstRows: 'Las primeras filas, tal como se leyeron',
  ofWords: {
    uses: { word: 'Palabra', clue: 'Pista', unused: 'Sin usar' },
    whichColumns: 'Hay más de dos columnas posibles. ¿Cuál tiene las palabras y cuál las pistas?',
    wordColumn: 'Las palabras están en',
    clueColumn: 'Las pistas están en',
    swap: 'Intercambiar palabras y pistas',
    everyCell: 'Cada celda es una palabra',
    separator: 'Entre palabra y pista',
  },
  ofNames: {
    uses: { word: 'Nombre', clue: 'Apellidos', unused: 'Sin usar' },
    whichColumns: 'Hay más de dos columnas posibles. Comprueba que estas sean las correctas.',
    wordColumn: 'Los nombres están en',
    clueColumn: 'Los apellidos están en',
    swap: 'Intercambiar nombres y apellidos',
    everyCell: 'Cada celda es un nombre',
    separator: 'Entre las columnas',
  },
  isThatRight: '¿Es correcto?',
  otherReadings: {
    'two-languages': 'No, al revés',
    'clue-first': 'No, al revés',
    'long-words': 'No, al revés',
    'few-clues': 'No, dejar cada línea entera',
    'words-or-clues': 'No, todas son palabras',
    'all-words': 'No, son palabras y pistas',
    'split-at-spaces': 'No, dejar cada línea entera',
    'lines-are-phrases': 'No, separar en cada espacio',
    'maybe-pairs': 'No, una de cada dos es pista',
    'surnames-first': 'No, cada nombre es un alumno',
    'maybe-title': 'No, omitirlo',
  },
  column: (place, sample) => `Columna ${place}${sample && `: ${sample}`}`,
  noClues: 'Ninguna columna',
  sheet: 'Hoja',
  header: 'Fila de encabezado',
  noHeader: 'Ninguna',
  row: (place, sample) => `Fila ${place}: ${sample}`,
  more: '¿Aún no está bien?',
  typedSeparator: 'O escribe el separador',
  separators: [
    ['', 'Nada: una columna'],
    [',', 'Una coma'],
    [';', 'Un punto y coma'],
    ['\t', 'Una tabulación'],
    ['|', 'Una barra vertical'],
    [' - ', 'Un guion'],
    [':', 'Dos puntos'],
    ['=', 'Un signo igual'],
    [' ', 'Un espacio'],
    ['\n', 'Un salto de línea'],
  ],
  ownSeparator: (separator) => `Lo detectado: ${separator || 'espacio en blanco'}`,
  encoding: 'Codificación de las letras',
  encodings: [
    ['utf-8', 'UTF-8'],
    ['windows-1252', 'Europa occidental'],
    ['windows-1250', 'Europa central'],
    ['windows-1251', 'Cirílico'],
    ['windows-1253', 'Griego'],
    ['windows-1254', 'Turco'],
    ['windows-1255', 'Hebreo'],
    ['windows-1256', 'Árabe'],
    ['windows-1257', 'Báltico'],
    ['macintosh', 'Mac antiguo'],
  ],
};

export const list: Catalogue['list'] = {
  title: (words) => `Tu lista: ${count(words, 'palabra', 'palabras')}`,
  tooLong: (most, length) =>
    `Un juego admite hasta ${most} palabras, y esta lista tiene ${figure(length)}. Marca las que quieras usar o toma una muestra al azar.`,
  ticked: (words) => `Marcadas: ${figure(words)}.`,
  sample: (size) => `${size} al azar`,
  tickAll: 'Marcar todas',
  untick: 'Desmarcar todas',
  earlier: 'Filas anteriores',
  later: 'Filas siguientes',
  word: (place) => `Palabra ${place}`,
  clue: (place) => `Pista ${place}`,
  noClue: 'Pista (opcional)',
  also: 'También vale',
  alsoOf: (place) => `También vale para la palabra ${place}`,
  alsoExample: 'una; otra',
  addAnswer: (place) => `Añadir otra respuesta válida a la palabra ${place}`,
  swap: 'Intercambiar palabras y pistas',
  use: (place) => `Usar la palabra ${place}`,
  remove: (place) => `Quitar la palabra ${place}`,
  repeated: (place, earlier) =>
    `La palabra ${place} es igual que la ${earlier}, así que se juega una sola vez.`,
  undo: 'Deshacer',
  clear: 'Vaciar la lista',
};

export const takeAway: Catalogue['takeAway'] = {
  how: 'Cómo compartirlo',
  ways: { link: 'Por enlace', class: 'Con una clase', website: 'En una web' },
  notReady: 'Aún no hay nada que compartir. El paso 2 explica por qué.',
  link: 'Enlace',
  aboutLink: 'El enlace contiene todo tu juego, así que ningún servidor lo ve y no recibes resultados.',
  qrCode: 'Código QR del enlace',
  aboutRooms:
    'Con una sala, tu clase recibe un código corto, y tú, un informe de cómo le fue a cada estudiante. Sus palabras, nombres y partidas se guardan en el servidor del marcador.',
  roomPassword: 'Contraseña para crear salas',
  roomsEnd: (days) => `Cada sala se elimina ${count(days, 'día', 'días')} después de crearse.`,
  makeRoom: 'Crear una sala',
};

export const playground: Catalogue['playground'] = {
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
  sendsTo: (origin) => `Los resultados se envían solo a las páginas de ${origin}.`,
  badParent: 'Esa no es la dirección de un sitio, así que no se envían resultados.',
  ownPage: (game) => `Abrir ${game} en su propia página`,
};

export const files: Catalogue['files'] = {
  title: 'O descárgalo',
  aboutFile: 'Un solo archivo: se abre y se juega, sin conexión. No recibes resultados.',
  file: 'Descargar un archivo HTML',
  aboutPackage:
    'Un paquete para Moodle, Canvas u otra plataforma educativa. Envía la mejor partida terminada de cada estudiante.',
  passMark: 'Nota para aprobar, sobre 100',
  package: 'Descargar un paquete SCORM',
  made: 'Ya está. Búscalo en tus descargas.',
  notLoaded: 'No se pudo crear el archivo. Revisa tu conexión y vuelve a intentarlo.',
  notRunning:
    'Si no aparece ningún juego, guarda este archivo y ábrelo en un navegador: Safari 16.4, Chrome 111, Firefox 121 o posterior.',
};

export const scorm: Catalogue['scorm'] = {
  noPlatform: 'Esto no se abrió desde una plataforma educativa, así que no se envía nada.',
  notOpened:
    'La plataforma educativa no respondió, así que no se envía nada. Vuelve a abrir esto desde tu curso.',
  noCredit:
    'La plataforma educativa abrió esto solo para consulta, así que no se envía nada. Para tener nota, empieza allí un nuevo intento.',
  notSaved:
    'La plataforma educativa no recibió lo último que hiciste. Deja abierta esta página y se enviará de nuevo.',
  lostPlace: 'Tu avance guardado no corresponde a este juego, así que empiezas de nuevo.',
  placeFull: 'Esta partida es demasiado larga para guardar tu avance. Termínala antes de salir.',
  passMark: 'Nota para aprobar:',
  grade: 'Mejor nota enviada:',
  passed: 'Aprobaste.',
  unmarked: 'Palabras que hubo que mostrar y no se evalúan:',
  shown: '(mostrada)',
};
