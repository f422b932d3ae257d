import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const errors: Translation<typeof en.errors> = {
  cannotOpen: 'No se puede abrir este enlace',
  notLoaded: 'No se pudo cargar',
  goHome: 'Ir a Orbit Arcade',
  unexpected: 'Algo no funcionó. Revisa tu conexión y vuelve a intentarlo.',
  wordsNotLoaded: 'No se pudieron cargar las palabras. Revisa tu conexión y vuelve a intentarlo.',
  noSuchGame: 'Aquí no hay ningún juego llamado «{id}».',
  noGameNamed: 'Esta dirección no indica ningún juego. Añade ?game= y uno de estos: {games}.',
  badParent: 'parent debe ser una dirección como https://escuela.example.',
  badColour: '{name} debe ser un color. En una dirección, escribe su # como %23.',
  ownGameLost:
    'A esta dirección le faltan las palabras y los ajustes de su juego. Usa el enlace que hay bajo el juego, o pide uno.',
  unknownParameter: '«{name}» no es ninguno de estos: {known}.',
  newerHistory: 'Tu historial es de una versión más nueva de Orbit Arcade y se dejó como estaba.',
  noHistory: 'Este navegador no guarda el historial de partidas.',
  noSpace: 'No queda espacio en este dispositivo para añadir nada a tu historial.',
  noScoreboard: 'Este sitio no tiene marcador.',
  unreachable: 'Ahora mismo no hay conexión con el marcador.',
  updated: 'Orbit Arcade se actualizó. Carga la nueva versión para continuar.',
  update: 'Cargar la nueva versión',
  otherApiError: 'El marcador rechazó esto ({reason}).',
  otherPlayer: 'Este dispositivo cambió de perfil.',
  badStyle: '«{name}» debe ser un valor de la propiedad CSS {property}.',
};

export const links: Translation<typeof en.links> = {
  mangled: 'Este enlace está dañado o incompleto. Pídelo otra vez y asegúrate de copiarlo entero.',
  tooLong: 'Este enlace es demasiado largo para abrirlo.',
  doesNotFit: 'Esto es demasiado largo para un enlace.',
  newer: 'Este enlace se creó con una versión más nueva de Orbit Arcade.',
  unknownEdition: 'Esta partida se jugó con una edición de {game} que este sitio no tiene.',
  unknownWords: 'Este sitio no tiene palabras en el idioma de esta partida.',
  doesNotCheckOut: 'Algo no cuadra en esta partida.',
  unfinished: 'Esta partida no se terminó.',
  badSetUp: 'Este juego está mal configurado.',
  noSuchDate: 'La fecha «{date}» no existe. Revisa el enlace.',
  listGone: 'Esta lista no está en este navegador. Quizá se eliminó o se creó en otro dispositivo.',
  noClassKey: 'Este navegador no tiene la clave de esa clase. Abre primero tu enlace privado a la clase.',
  replayGone: 'Esta repetición no está en este dispositivo. Quizá se eliminó para liberar espacio.',
};

export const engineErrors: Translation<typeof en.engineErrors> = {
  'bad-move': 'Su jugada {move} no es posible.',
  'unknown-key': 'No hay ningún ajuste llamado {key}.',
  'bad-value': 'El ajuste {key} tiene un valor que no se puede usar.',
  'bad-list': 'Una lista admite hasta {most} palabras.',
  'bad-entry':
    'La palabra {entry} o su pista es demasiado larga, o tiene demasiadas respuestas alternativas.',
  'no-letter': 'La palabra {entry}, «{word}», no tiene letras que adivinar.',
  'too-many-answers': 'Las otras respuestas válidas de una lista pueden sumar hasta {most} caracteres.',
  'too-many-keys': 'Estas palabras necesitarían un teclado de más de {most} letras.',
  'no-words': 'No hay palabras de {length} letras con esa dificultad.',
  'no-racks':
    'Con estas palabras no sale ningún grupo de {letters} letras que forme las palabras comunes que necesita una partida.',
};
