import type { Catalogue } from '../catalogue.js';
import { figure } from './count.js';

export const board: Catalogue['board'] = {
  title: 'Marcador',
  mode: 'Modo',
  playThisMode: 'Jugar en este modo',
  playThisModeNext: 'Usar este modo en tu próxima partida',
  ownRank: (rank, scoreName, score) => `Estás en el puesto ${figure(rank)}. ${scoreName}: ${figure(score)}`,
  period: 'Periodo',
  periods: { day: 'Hoy', week: 'Esta semana', all: 'Siempre' },
  empty: 'Aún no hay nadie en esta clasificación.',
  rank: 'Puesto',
  player: 'Nombre',
  you: '(tú)',
  watch: 'Ver esta partida',
  playingAs: 'Juegas como',
  manage: 'Gestionar',
  haveCode: 'Tengo un código de recuperación',
  joined: 'Ya te uniste.',
  joinedAndClaimed: 'Ya te uniste, y el marcador tiene tu partida.',
  joinedAndWaiting: 'Ya te uniste. Esta partida aún no ha llegado al marcador.',
  joinedMidGame: 'Ya te uniste. La partida que estás jugando cuenta.',
  joinedAndRanked: 'Ya te uniste. Tu próxima partida cuenta.',
};

export const account: Catalogue['account'] = {
  pitch:
    'Para unirte basta un apodo: sin correo ni rastreo. Tu apodo, tus puntuaciones clasificadas y sus repeticiones son públicos.',
  nickname: 'Apodo',
  join: 'Unirme',
  rename: 'Cambiar apodo',
  renamed: 'Apodo cambiado.',
  code: 'Código de recuperación',
  showCode: 'Ver mi código de recuperación',
  aboutCode:
    'Sirve para vincular otro dispositivo o restaurar este. No lo compartas: quien lo tenga puede jugar en tu nombre.',
  qrCode: 'Código QR para vincular otro dispositivo',
  unknownCode: 'Ningún perfil tiene ese código de recuperación. Revísalo y vuelve a intentarlo.',
  link: 'Vincular este dispositivo',
  askToLink: '¿Vincular este dispositivo?',
  linkWarning: (name) =>
    `Los récords de este dispositivo se compartirán con ${name}, y tus partidas clasificadas contarán para ese perfil.`,
  switchWarning: (current, next) =>
    `Este dispositivo juega como ${current}. Al vincularlo pasará a ${next}, que recibirá los récords de aquí. Sin el código de recuperación de ${current}, ese perfil se perderá.`,
  confirmLink: 'Vincular',
  linked: 'Este dispositivo está vinculado y tus récords ya están aquí.',
  linkedWithoutBests:
    'Este dispositivo está vinculado. Tus récords aún no se pudieron cargar: llegarán en otra visita.',
  unknown:
    'El marcador no reconoce este perfil ahora mismo. Quizá se eliminó, o el servidor tiene un problema. Aquí no se ha borrado nada.',
  hidden:
    'Quien administra el marcador ocultó este perfil, así que sus partidas no están en ninguna clasificación.',
  forget: 'Olvidar este perfil',
  askToForget: '¿Olvidar este perfil?',
  forgetWarning:
    'Este dispositivo borrará su clave y podrás unirte de nuevo. Si el perfil reaparece, solo se podrá entrar con su código de recuperación.',
  safariAdvice: 'Anota tu código de recuperación, que está en la página Progreso.',
  delete: 'Eliminar mi perfil',
  askToDelete: '¿Eliminar tu perfil?',
  deleteWarning: 'Tu apodo, puestos, repeticiones y récords se borrarán del marcador para siempre.',
  confirmDelete: 'Eliminar',
  deleted: 'Ya no queda nada tuyo en el marcador.',
};

export const ranking: Catalogue['ranking'] = {
  standings: { ranked: 'Clasifica', claimable: 'Únete', unranked: 'No clasifica' },
  joinToClaim: 'Únete a la clasificación',
  joinAgain: 'Únete otra vez para clasificar',
  sending: 'Enviando tu resultado…',
  sent: 'Resultado enviado',
  sentToRoom: 'Resultado enviado a la sala',
  nameAgain: 'Resultado guardado. Toca Ceder el turno y escribe otra vez tu nombre',
  notTaken: 'Resultado no aceptado, pero guardado',
  waitingInPage: 'Aún sin enviar. No cierres la página',
  notRanked: 'No clasifica',
  waiting: 'Resultado guardado; se enviará luego',
  rank: (rank) => `Tu puesto: ${figure(rank)}`,
  roomGone: 'No se pudo enviar un resultado porque su sala se eliminó. Queda guardado en este dispositivo.',
  refused: (why) => `El marcador no aceptó un resultado. ${why} Queda guardado en este dispositivo.`,
};

export const room: Catalogue['room'] = {
  who: '¿Quién juega?',
  play: 'Jugar',
  isItStill: (name) => `¿Sigue jugando ${name}?`,
  yesItIs: (name) => `Sí, soy ${name}`,
  someoneElse: 'No, soy otra persona',
  pickName: '¿Quién juega? Elige tu nombre.',
  typeListedName: 'Escribe tu nombre como lo escribe tu profe.',
  unnamed: 'Alguien de la clase',
  notListed: 'Mi nombre no está',
  everyoneSees: 'Tu profe ve tus partidas. El resto de la sala ve tu récord, y quizá tu nombre.',
  teacherSees: 'Tu profe ve tus partidas. El resto de la clase no ve tu puntuación.',
  tooManyCodes:
    'Aquí se han escrito demasiados códigos incorrectos. Espera un minuto, o usa el enlace o el código QR de tu profe.',
  nextPlayer: 'Ceder el turno',
  askForNextPlayer: '¿Salir de la partida?',
  nextPlayerWarning: (name) => `${name} no ha terminado. Su partida se perderá y no dará puntos.`,
  openBoard: 'Clasificación de la sala',
  untitled: 'Esta sala',
  bests: 'Récord de cada participante',
  nobodyYet: 'Nadie ha terminado todavía.',
  rankingHidden: 'Esta sala no muestra su clasificación.',
  forgotten: (name) =>
    `Esta sala no reconoce a ${name} ahora mismo. Indica el nombre otra vez y las partidas pendientes se enviarán con él.`,
};
