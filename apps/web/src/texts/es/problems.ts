import type { Catalogue } from '../catalogue.js';

export const problems: Catalogue['problems'] = {
  deadEnd: 'No se puede abrir este enlace',
  notLoaded: 'No se pudo cargar',
  goHome: 'Ir a Orbit Arcade',
  unexpected: 'Algo no funcionó. Revisa tu conexión y vuelve a intentarlo.',
  wordsNotLoaded: 'No se pudieron cargar las palabras. Revisa tu conexión y vuelve a intentarlo.',
  noSuchGame: (id) => `Aquí no hay ningún juego llamado «${id}».`,
  noGameNamed: (games) =>
    `Esta dirección no indica ningún juego. Añade ?game= y uno de estos: ${games.join(', ')}.`,
  badParent: 'parent debe ser una dirección como https://escuela.example.',
  badColour: (name) => `${name} debe ser un color. En una dirección, escribe su # como %23.`,
  ownGameLost:
    'A esta dirección le faltan las palabras y los ajustes de su juego. Usa el enlace que hay bajo el juego, o pide uno.',
  unknownParameter: (name, known) => `«${name}» no es ninguno de estos: ${known.join(', ')}.`,
  newerHistory: 'Tu historial es de una versión más nueva de Orbit Arcade y se dejó como estaba.',
  noHistory: 'Este navegador no guarda el historial de partidas.',
  noSpace: 'No queda espacio en este dispositivo para añadir nada a tu historial.',
  noScoreboard: 'Este sitio no tiene marcador.',
  unreachable: 'Ahora mismo no hay conexión con el marcador.',
  updated: 'Orbit Arcade se actualizó. Carga la nueva versión para continuar.',
  update: 'Cargar la nueva versión',
};

export const links: Catalogue['links'] = {
  mangled: 'Este enlace está dañado o incompleto. Pídelo otra vez y asegúrate de copiarlo entero.',
  tooLong: 'Este enlace es demasiado largo para abrirlo.',
  doesNotFit: 'Esto es demasiado largo para un enlace.',
  newer: 'Este enlace se creó con una versión más nueva de Orbit Arcade.',
  unknownEdition: (game) => `Esta partida se jugó con una edición de ${game} que este sitio no tiene.`,
  unknownWords: 'Este sitio no tiene palabras en el idioma de esta partida.',
  doesNotCheckOut: 'Esta partida no supera la comprobación.',
  unfinished: 'Esta partida no se terminó.',
  badSetUp: 'Este juego está mal configurado.',
  noSuchDate: (date) => `La fecha «${date}» no existe. Revisa el enlace.`,
  listGone: 'Esta lista no está en este navegador. Quizá se eliminó o se creó en otro dispositivo.',
  noRoomKey: 'Este navegador no tiene la clave de esa sala. Abre primero tu enlace privado a la sala.',
  replayGone: 'Esta repetición no está en este dispositivo. Quizá se eliminó para liberar espacio.',
};

export const details: Catalogue['details'] = {
  'bad-move': ({ move = '' }) => `Su jugada ${move} no es posible.`,
  'unknown-key': ({ key = '' }) => `No hay ningún ajuste llamado ${key}.`,
  'bad-value': ({ key = '' }) => `El ajuste ${key} tiene un valor que no se puede usar.`,
  'bad-list': ({ most = '' }) => `Una lista admite hasta ${most} palabras.`,
  'bad-entry': ({ entry = '' }) =>
    `La palabra ${entry} o su pista es demasiado larga, o tiene demasiadas respuestas alternativas.`,
  'no-letter': ({ entry = '', word = '' }) => `La palabra ${entry}, «${word}», no tiene letras que adivinar.`,
  'too-many-answers': ({ most = '' }) =>
    `Las otras respuestas válidas de una lista pueden sumar hasta ${most} caracteres.`,
  'too-many-keys': ({ most = '' }) => `Estas palabras necesitarían un teclado de más de ${most} letras.`,
  'no-words': ({ length = '' }) => `No hay palabras de ${length} letras con esa dificultad.`,
  'no-racks': ({ letters = '' }) =>
    `Con estas palabras no sale ningún atril de ${letters} letras con las palabras comunes que necesita una partida.`,
};

export const refusals: Catalogue['refusals'] = {
  'bad-name': 'Un apodo tiene de 1 a 20 caracteres, con al menos una letra, un número o un emoji.',
  'blocked-name': 'Ese apodo no está permitido. Elige otro, por favor.',
  'not-found': 'Eso no está en el marcador. Quizá se eliminó o caducó, o su enlace está incompleto.',
  'unknown-code': 'Ninguna sala tiene ese código. Revísalo o pregunta a tu profe.',
  'bad-listed-name':
    'Un nombre de estudiante tiene de 1 a 40 caracteres, con al menos una letra, un número o un emoji.',
  'class-too-large': 'Una lista de clase admite hasta 500 nombres.',
  'same-name': 'Hay dos nombres iguales en la lista de clase. Añade una inicial para distinguirlos.',
  'unknown-key': 'El marcador no reconoce este perfil.',
  'no-key': 'A este enlace le falta su clave. Asegúrate de copiarlo entero.',
  'not-the-owner': 'Hace falta el enlace privado de quien creó la sala. Asegúrate de copiarlo entero.',
  guest: 'Un perfil de invitado solo puede jugar en su sala.',
  expired: 'Una partida debe terminarse en las 24 horas siguientes a su creación.',
  'bad-options': 'El marcador no admite los ajustes de esta partida.',
  'unknown-game': 'El marcador no tiene este juego.',
  'already-claimed': 'Otra persona ya registró esta partida como suya.',
  'rooms-only': 'Este marcador tiene salas, pero no clasificaciones públicas.',
  'wrong-password': 'Para crear una sala aquí hace falta la contraseña correcta.',
  'player-full': 'Este perfil agotó su espacio en el marcador.',
  'room-full': 'Esta sala está llena. Quien la creó puede quitar resultados o crear otra.',
  'unknown-edition': 'El marcador no tiene las palabras de esta partida.',
  'too-large': 'Esto es demasiado grande para el marcador.',
  'too-fast': 'El reloj de esta partida se adelantó al del marcador.',
  'too-many-moves': 'Esta partida tiene demasiadas jugadas para el marcador.',
  'too-many-requests': 'El marcador está ocupado. Inténtalo en un momento.',
  unavailable: 'El marcador no está disponible ahora. Inténtalo dentro de un rato.',
  internal: 'Algo salió mal en el marcador.',
  other: (reason) => `El marcador rechazó esto (${reason}).`,
};
