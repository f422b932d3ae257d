import type { Catalogue } from '../catalogue.js';
import { count, figure } from './count.js';

/** A score as it is said: "nivel 5", but "40 puntos". */
function scored(scoreName: string, score: number): string {
  return scoreName === 'Puntos'
    ? count(score, 'punto', 'puntos')
    : `${scoreName.toLocaleLowerCase('es')} ${figure(score)}`;
}

export const gamePage: Catalogue['gamePage'] = {
  menu: 'Menú',
  withCaption: (label, caption) => `${label}: ${caption}`,
  switchFrom: { dark: 'Colores claros', light: 'Colores oscuros' },
  freePlay: 'Juego libre',
  dailyPuzzle: 'Reto diario',
  allDailies: 'Los tres retos',
  progress: 'Progreso y repeticiones',
  ownGame: 'Un juego hecho para ti',
  editOwnGame: 'Editar el juego (muestra sus palabras)',
  madeRoom: 'Queda poco espacio y no se guardaron todas las repeticiones. Tus puntuaciones, sí.',
};

export const daily: Catalogue['daily'] = {
  of: (date) => `Reto · ${date}`,
  practiceOf: (date) => `Práctica · ${date}`,
  aboutPractice: (date) => `El reto del ${date}, como práctica.`,
  backToDay: 'Retos de ese día',
  playToday: 'Reto de hoy',
  finishYesterday: 'Terminar el reto de ayer',
  begin: 'Jugar los retos de hoy',
  next: (game) => `Ahora: ${game}`,
  seeSummary: 'Resultados de hoy',
  firstTry: 'Solo cuenta tu primer intento.',
  toBeat: (date, score) => `También es tu reto del ${date}. Por superar: ${figure(score)}`,
  done: (scoreName, score) => `Tu primer intento: ${scored(scoreName, score)}. Ahora es práctica.`,
  played: 'No terminaste tu primer intento. Ahora es práctica.',
  justDone: (streak) => (streak > 1 ? `¡Reto hecho! ${figure(streak)} días seguidos.` : '¡Reto hecho!'),
  quitWarning: 'En un reto diario solo cuenta el primer intento. Si sales, este día se queda sin puntuación.',
};

export const dailies: Catalogue['dailies'] = {
  statuses: {
    waiting: 'Aún sin jugar',
    missed: 'Sin jugar',
    started: 'En curso',
    quit: 'Sin terminar',
  },
  progress: (played, all) => `Jugados: ${played} de ${all}`,
  allDone: (all) => `¡Hiciste los ${all}!`,
  practised: (status, result) => `${status}. Récord de práctica: ${result}`,
  streak: (days) => `Racha de ${count(days, 'día', 'días')}`,
  goOn: 'Seguir',
  open: 'Abrir',
  practise: 'Practicar',
  toToday: 'Retos de hoy',
  tomorrow: (milliseconds) => {
    const minutes = Math.ceil(milliseconds / 60_000);
    const hours = Math.floor(minutes / 60);
    const parts = [
      hours > 0 && count(hours, 'hora', 'horas'),
      minutes % 60 > 0 && count(minutes % 60, 'minuto', 'minutos'),
    ];
    return `Nuevos retos en ${parts.filter(Boolean).join(' y ')}.`;
  },
  share: 'Tu día, para compartir',
  heading: (date) => `Orbit Arcade · ${date}`,
  line: (emblem, game, result) => `${emblem} ${game}: ${result}`,
  pastDays: 'Días anteriores',
  calendar: 'Retos diarios',
  aboutCalendar: 'Cada punto relleno es un reto que jugaste. Elige un día anterior para practicar sus retos.',
  day: (date, games) => `${date}: ${games.length > 0 ? games.join(', ') : 'sin jugar'}`,
  previousMonth: 'Mes anterior',
  nextMonth: 'Mes siguiente',
};

export const result: Catalogue['result'] = {
  shareFirstTry: 'Compartir intento 1',
  compare: 'Comparar',
  toBeatShort: (score) => `Por superar: ${figure(score)}`,
  title: 'Resultado',
  toBeat: (scoreName, score) => `Por superar: ${scored(scoreName, score)}`,
  against: (mine, theirs) => `Primeros intentos: tú, ${figure(mine)}; tu rival, ${figure(theirs)}.`,
  nowPractice: (toBeat) => `${toBeat}. No terminaste tu primer intento, así que ahora es práctica.`,
  quitWarning:
    'Solo tu primer intento se compara con el de tu rival. Si sales, no tendrás puntuación que comparar.',
  won: '¡Ganas tú!',
  drawn: 'Empate.',
  lost: 'Gana tu rival.',
  you: 'Tú',
  friend: 'Tu rival',
  firstTry: 'Primer intento',
  watchOf: (who) => `Ver: ${who}`,
  challenge: 'Desafía a alguien',
  dailyOf: (date) => `reto diario, ${date}`,
  invitation: (link) => `¿Puedes superarlo? ${link}`,
  noReplay:
    'La repetición de esta partida no está en este dispositivo, así que no hay enlace para compartir.',
};

export const replay: Catalogue['replay'] = {
  heading: (scoreName, score, player) => `${player ?? 'Repetición'}: ${scored(scoreName, score)}`,
  back: 'Volver a los resultados',
  play: 'Ver la repetición',
  pause: 'Pausar la repetición',
  position: 'Posición en la repetición',
  positionOf: (at, length) => `${at} de ${length}`,
  speed: 'Velocidad',
  times: (speed) => `${figure(speed)}×`,
};
