import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const clubs: Translation<typeof en.clubs> = {
  title: 'Clubes',
  pitch: 'Juega los retos diarios con tu familia o tus amigos y mira cómo le fue a cada uno.',
  yours: 'Tus clubes',
  make: 'Crear un club',
  name: 'Nombre del club',
  yourNickname: 'Tu apodo',
  invited:
    'Te invitaron a este club. Sus miembros verán tu apodo, tus resultados en los retos diarios y sus repeticiones.',
  join: 'Unirme al club',
  joinAs: 'Unirme como {name}',
  hidden: 'Ya jugó',
  gaveUp: 'Sin terminar',
  aboutDay:
    'Termina un reto para ver cómo les fue a los demás. Luego elige un nombre para ver su repetición.',
  week: 'La semana, hasta el {date}',
  stars: 'Estrellas',
  played: 'Retos',
  aboutWeek:
    'La mejor puntuación de cada reto gana una estrella, si lo jugaron al menos dos personas. La semana empieza el lunes.',
  invite: 'Invitar a alguien',
  link: 'Quien tenga este enlace puede unirse',
  changeLink: 'Cambiar el enlace',
  askToChange: '¿Cambiar el enlace?',
  changeWarning: 'El enlace anterior ya no dejará entrar a nadie. Los miembros se quedan.',
  manage: 'Miembros y salir del club',
  remove: 'Quitar',
  askToRemove: '¿Quitar a {name}?',
  removeWarning:
    'Con este enlace solo podrá volver con un perfil nuevo. Para evitarlo, cambia también el enlace.',
  leave: 'Salir del club',
  askToLeave: '¿Salir de este club?',
  leaveWarning: 'Sus miembros dejarán de ver tus resultados. Puedes volver con su enlace.',
  nextOwner: '{name} se encargará del club en tu lugar.',
  lastOut: 'Eres su único miembro, así que el club se eliminará.',
  needsSync:
    'Para estar en un club, el marcador guarda todas tus partidas. Los miembros solo ven tus retos diarios.',
  notSyncing: 'Este dispositivo aún no envía tus resultados. Actívalo en Progreso, en tus datos.',
  dayBefore: 'El día anterior',
  nextDay: 'El día siguiente',
};
