import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const board: Translation<typeof en.board> = {
  title: 'Marcador',
  mode: 'Modo',
  ownRank: 'Estás en el puesto {rank}. {scoreName}: {score}',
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
  notRanked: 'No clasifica',
  game: 'Juego',
  counts: 'Para la clasificación',
  chooseName: 'Elige un nombre para ver su partida.',
  invitation: 'Pon tu nombre aquí',
  addYourScore: 'Añade tu puntuación',
};

export const account: Translation<typeof en.account> = {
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
  linkWarning:
    'Los récords de este dispositivo se compartirán con {name}, y tus partidas clasificadas contarán para ese perfil.',
  switchWarning:
    'Este dispositivo juega como {current}. Al vincularlo pasará a {next}, que recibirá los récords de aquí. Sin el código de recuperación de {current}, ese perfil se perderá.',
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
