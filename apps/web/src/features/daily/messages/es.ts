import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const daily: Translation<typeof en.daily> = {
  of: 'Reto · {date}',
  practiceOf: 'Práctica · {date}',
  aboutPractice: 'El reto del {date}, como práctica.',
  backToDay: 'Retos de ese día',
  playToday: 'Reto de hoy',
  finishYesterday: 'Terminar el reto de ayer',
  begin: 'Jugar los retos de hoy',
  next: 'Ahora: {game}',
  seeSummary: 'Resultados de hoy',
  firstTry: 'Solo cuenta tu primer intento.',
  toBeat: 'También es tu reto diario del {date}. Por superar: {score}',
  done: 'Tu primer intento: {scoreName} {score}. Ahora es práctica.',
  played: 'No terminaste tu primer intento. Ahora es práctica.',
  justDone: { zero: '¡Reto hecho!', one: '¡Reto hecho!', other: '¡Reto hecho! {count} días seguidos.' },
  quitWarning: 'En un reto diario solo cuenta el primer intento. Si sales, este día se queda sin puntuación.',
};

export const dailies: Translation<typeof en.dailies> = {
  statuses: { waiting: 'Aún sin jugar', missed: 'Sin jugar', started: 'Empezado', quit: 'Sin terminar' },
  progress: 'Jugados: {count} de {all}',
  allDone: '¡Hiciste los {all}!',
  practised: '{status}. Récord de práctica: {result}',
  streak: '{count} días seguidos',
  goOn: 'Seguir',
  open: 'Abrir',
  practise: 'Practicar',
  toToday: 'Retos de hoy',
  tomorrow: 'Nuevos retos en {duration}.',
  share: 'Tu día, para compartir',
  heading: 'Orbit Arcade · {date}',
  line: '{emblem} {game}: {result}',
  pastDays: 'Días anteriores',
  aboutCalendar: 'Cada punto relleno es un reto que jugaste. Elige un día para practicar sus retos.',
  day: '{date}: {games}',
  dayNotPlayed: '{date}: sin jugar',
  previousMonth: 'Mes anterior',
  nextMonth: 'Mes siguiente',
};
