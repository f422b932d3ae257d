import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const board: Translation<typeof en.board> = {
  title: 'Marcador',
  mode: 'Tipo de partida',
  ownRank: 'Estás en el puesto {rank}. {scoreName}: {score}',
  period: 'Cuándo',
  periods: { day: 'Hoy', week: 'Esta semana', all: 'Siempre' },
  empty: 'Aún no hay nadie. ¡Empieza tú!',
  rank: 'Puesto',
  player: 'Nombre',
  you: '(tú)',
  watch: 'Ver esta partida',
  playingAs: 'Juegas como',
  manage: 'Cambiar',
  haveCode: 'Tengo un código de recuperación',
  joined: 'Ya te uniste.',
  joinedAndClaimed: 'Ya te uniste, y el marcador tiene tu partida.',
  joinedAndWaiting: 'Ya te uniste. Tu partida aún no ha llegado al marcador.',
  notRanked: 'Sin marcador',
  game: 'Juego',
  counts: 'Va al marcador',
  chooseName: 'Elige un nombre para ver su partida.',
  invitation: 'Únete al marcador',
  addYourScore: 'Añade tus puntos',
  otherGameFirst: 'Tienes otra partida sin terminar. Termínala o déjala para jugar la que elegiste.',
};

export const account: Translation<typeof en.account> = {
  pitch:
    'Solo necesitas un apodo. Cualquiera puede verlo, junto con tus partidas del marcador. Tus demás partidas también se guardan allí, en privado, para tus otros dispositivos.',
  nickname: 'Apodo',
  join: 'Unirme',
  rename: 'Cambiar apodo',
  renamed: 'Apodo cambiado.',
  code: 'Código de recuperación',
  showCode: 'Ver mi código de recuperación',
  aboutCode:
    'Sirve para conectar otro dispositivo o recuperar tu perfil en este. No lo compartas: quien lo tenga puede jugar en tu nombre.',
  qrCode: 'Código QR para conectar otro dispositivo',
  unknownCode: 'Ningún perfil tiene ese código de recuperación. Revísalo y vuelve a intentarlo.',
  link: 'Conectar este dispositivo',
  askToLink: '¿Conectar este dispositivo?',
  linkWarning:
    'Las partidas y los récords de este dispositivo se compartirán con {name}, y tus partidas del marcador contarán para ese perfil.',
  switchWarning:
    'Este dispositivo juega como {current}. Al conectarlo pasará a {next}, que recibirá las partidas y los récords de aquí. Sin el código de recuperación de {current}, ese perfil se perderá.',
  confirmLink: 'Conectar',
  linked: 'Este dispositivo está conectado a tu perfil, y tus partidas y récords ya están aquí.',
  linkedInPart:
    'Este dispositivo está conectado a tu perfil. Aún faltan algunas partidas o récords. Llegarán en otra visita.',
  unknown:
    'El marcador no reconoce este perfil ahora mismo. Quizá se eliminó, o el servidor tiene un problema. Aquí no se ha borrado nada.',
  hidden: 'Quien administra el marcador ocultó este perfil, así que sus partidas no aparecen en él.',
  forget: 'Olvidar este perfil',
  askToForget: '¿Olvidar este perfil?',
  forgetWarning:
    'Este dispositivo borrará su clave y podrás unirte de nuevo. Si el perfil reaparece, solo se podrá entrar con su código de recuperación.',
  safariAdvice: 'Anota tu código de recuperación, que está en la página Progreso.',
  delete: 'Eliminar mi perfil',
  askToDelete: '¿Eliminar tu perfil?',
  deleteWarning:
    'Tu apodo, tus partidas, tus récords y tu lugar en los clubes se borrarán del marcador para siempre. Tus dispositivos conservan sus partidas.',
  confirmDelete: 'Eliminar',
  deleted: 'Ya no queda nada tuyo en el marcador.',
  aboutSync: 'Tus partidas, retos diarios y días seguidos te acompañan a cada dispositivo que conectes.',
  notSynced: 'Tus partidas no se pudieron poner al día ahora. {why}',
  syncOffer:
    'El marcador puede guardar todas tus partidas, en privado, para que te acompañen a tus otros dispositivos.',
  beginSync: 'Guardar allí mis partidas',
};
