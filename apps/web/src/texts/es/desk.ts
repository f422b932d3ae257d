import type { Catalogue } from '../catalogue.js';
import { count, figure, form } from './count.js';

export const desk: Catalogue['desk'] = {
  aboutCode: 'Tus estudiantes escriben este código en la página de inicio de Orbit Arcade.',
  codeClosed: 'Esta sala no tiene código. Su enlace y su código QR siguen funcionando.',
  projector: 'Mostrar en el proyector',
  changeCode: 'Cambiar el código',
  askToChangeCode: '¿Cambiar el código?',
  closeCode: 'Anular el código',
  askToCloseCode: '¿Anular el código?',
  codeWarning:
    'Este código dejará de funcionar para siempre. Quien tenga el enlace de la sala, o ya esté en ella, podrá seguir jugando.',
  openCode: 'Crear un código',
  linkAndQrCode: 'Enlace y código QR',
  playersLink: 'Enlace para jugar',
  playersQrCode: 'Código QR para jugar',
  endsOn: (date) => `Esta sala y sus resultados se eliminarán el ${date}.`,
  outOfDate: 'El marcador no responde, así que esto puede no estar al día. Se actualizará solo.',

  words: (words) => `${form(words, 'La palabra', `Las ${figure(words)} palabras`)} de esta sala`,
  reuseWords: 'Reutilizar estas palabras',
  setUp: 'El juego de esta sala',
  reuseSetUp: 'Volver a configurarlo',

  pupilsAndList: 'Estudiantes, lista de clase y clasificación',
  pupils: 'Estudiantes',
  showsRanking: 'Mostrar a la clase los récords, con los nombres mientras la puerta esté abierta',
  saveClassList: 'Guardar la lista de clase',
  classListSaved: 'Lista de clase guardada.',
  rename: 'Renombrar',
  renameOf: (name) => `Renombrar a ${name}`,
  newName: 'Nuevo nombre',
  merge: 'Unir',
  mergeOf: (name) => `Unir a ${name} con otra persona`,
  samePupilAs: (name) => `${name} es la misma persona que`,
  aboutMerging: 'Todas sus partidas pasarán al nombre que elijas. No se podrán volver a separar.',
  askToMerge: '¿Unir a estos estudiantes?',
  mergeWarning: (name, other) =>
    `Ya hay alguien que se llama ${other}. Las partidas de ${name} pasarán a ese nombre y no se podrán volver a separar.`,
  removePupilOf: (name) => `Quitar estudiante: ${name}`,
  askToRemovePupil: '¿Quitar a esta persona?',
  removePupilWarning: (name) =>
    `Se quitará a ${name} para siempre, con sus partidas de todos los dispositivos.`,

  everyGame: 'Todas las partidas terminadas',
  bestFirst: 'Las mejores van primero',
  score: 'Puntos',
  finishedAt: 'Terminada',
  missed: 'Palabras falladas',
  actions: 'Acciones',
  watchOf: (name) => `Ver la partida de ${name}`,
  remove: 'Quitar',
  removeOf: (name) => `Quitar el resultado de ${name}`,
  askToRemove: '¿Quitar este resultado?',
  resultOf: (name, score) => `${name}, ${figure(score)}`,
  range: (first, last, total) => `Resultados ${figure(first)} a ${figure(last)} de ${figure(total)}`,
  previous: 'Anteriores',
  next: 'Siguientes',

  keyNotSaved:
    'Este navegador no puede guardar la sala. Copia tu enlace privado, al pie de esta página, o no podrás volver a ella.',
  yourKey: 'Tu enlace privado y cómo eliminar la sala',
  ownersLink: 'Tu enlace privado a esta página. No lo compartas',
  safariAdvice: 'Guarda también en otro lugar tu enlace a esta página.',
  delete: 'Eliminar la sala',
  askToDelete: '¿Eliminar esta sala?',
  deleteWarning: 'Sus palabras, participantes y resultados se perderán para siempre.',
  confirmDelete: 'Eliminar',
};

export const classList: Catalogue['classList'] = {
  label: 'Lista de clase, un nombre por línea (opcional)',
  about:
    'Ves quién no ha jugado. Cada estudiante puede elegir en ella su nombre mientras tengas la puerta abierta, en la página del proyector.',
  found: (names) => `${count(names, 'nombre', 'nombres')}:`,
  tooMany: (most, names) => `Una lista de clase admite hasta ${most} nombres, y esta tiene ${figure(names)}.`,
  tooLong: (most, name) => `Un nombre admite hasta ${most} caracteres. «${name}» tiene más.`,
  twice: (name) => `«${name}» está dos veces en la lista de clase. Añade una inicial para distinguirlos.`,
};

export const projector: Catalogue['projector'] = {
  goTo: 'Entra en',
  andType: 'y escribe',
  leave: 'Volver a mi página',
  noCode: 'Escanea esto para jugar.',
  openDoor: 'Abrir la puerta',
  closeDoor: 'Cerrar la puerta',
  doorIsClosed:
    'Cada estudiante escribe su nombre. Abre la puerta y, durante una hora, sus dispositivos mostrarán los nombres de la clase.',
  doorIsOpen: (until) =>
    `Cualquiera con el código o el enlace ve los nombres de la clase. Hora de cierre: ${until}`,
  tally: (here, finished) =>
    `${count(here, 'presente', 'presentes')}, ${count(finished, 'terminó', 'terminaron')}`,
  statuses: { absent: 'aún no llega', arrived: 'presente', 'part-way': 'jugando', finished: 'terminó' },
};

export const report: Catalogue['report'] = {
  title: 'Informe',
  nobodyYet: 'Aún no ha entrado nadie. Esto se completa solo a medida que la clase juega.',
  tally: (finished, pupils) => `Terminaron: ${finished} de ${count(pupils, 'estudiante', 'estudiantes')}.`,
  notPlayed: 'Sin jugar:',
  stopped: 'A medias:',
  whichTry: 'Qué intento mostrar',
  tries: { first: 'Primer intento', latest: 'Último intento' },
  aboutTries: {
    first: 'El primer intento de cada estudiante en cada palabra, empezando por las más difíciles.',
    latest: 'El último intento de cada estudiante en cada palabra, empezando por las más difíciles.',
  },
  key: '✓ sabida, ○ mostrada y por eso sin evaluar, ~ no sabida, pero bien tras un fallo o una ayuda, ✗ fallada, … sin terminar.',
  grid: 'Estudiantes y palabras',
  pupil: 'Estudiante',
  known: 'Sabidas',
  best: 'Récord',
  outOf: (known, tried) => `${known} de ${tried}`,
  knownBy: (known, tried) => `${known}\u00a0de\u00a0${tried} la\u00a0${form(known, 'sabía', 'sabían')}`,
  grades: {
    known: 'Sabida',
    shown: 'Mostrada',
    nearly: 'No sabida',
    missed: 'Fallada',
    'out-of-time': 'Fallada',
    unfinished: 'Sin terminar',
  },
  outOfTime: '(se acabó el tiempo)',
  shown: '(mostrada)',
  shownWords: (words) => count(words, 'mostrada', 'mostradas'),
  hints: (hints) => `(${count(hints, 'ayuda', 'ayudas')})`,
  statuses: {
    absent: 'Sin jugar',
    arrived: 'Entró, sin hacer nada',
    'part-way': 'A medias',
    finished: 'Terminó',
  },
  hardestOnly: (shown, words) =>
    `De ${figure(words)} palabras, estas son las ${shown} más difíciles. La hoja de cálculo las tiene todas.`,
  showAll: 'Mostrarlas todas',
  leftOut: (shown, pupils) =>
    `Aquí solo ${form(shown, 'aparece el primero', `aparecen los primeros ${figure(shown)}`)} de ${figure(pupils)} estudiantes.`,
  nextWeek: (words) => `Lista de la próxima semana: ${count(words, 'palabra fallada', 'palabras falladas')}`,
  nextTitle: (title) => `Falladas en ${title}`,
  print: 'Imprimir',
  download: 'Descargar la hoja de cálculo',

  sheets: { grid: 'Informe', words: 'Palabras', games: 'Partidas' },
  status: 'Estado',
  lastHeard: 'Última vez que jugó',
  word: 'Palabra',
  also: 'También vale',
  clue: 'Pista',
  tried: 'Estudiantes evaluados en ella',
  missed: 'Estudiantes que no la sabían',
};
