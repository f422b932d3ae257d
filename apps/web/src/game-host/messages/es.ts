import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const gamePage: Translation<typeof en.gamePage> = {
  menu: 'Menú',
  switchFrom: { dark: 'Colores claros', light: 'Colores oscuros' },
  freePlay: 'Juego libre',
  dailyPuzzle: 'Reto de hoy',
  ownGame: 'Un juego hecho para ti',
  editOwnGame: 'Editar el juego (muestra sus palabras)',
  madeRoom: 'Queda poco espacio y no se guardaron todas las repeticiones. Tus puntuaciones, sí.',
  otherGames: 'Otros juegos',
};

export const result: Translation<typeof en.result> = {
  shareFirstTry: 'Compartir intento 1',
  compare: 'Comparar',
  toBeatShort: 'Por superar: {score}',
  title: 'Resultado',
  toBeat: '{scoreName} por superar: {score}',
  against: 'Primeros intentos: tú, {mine}; tu rival, {theirs}.',
  nowPractice: '{toBeat}. No terminaste tu primer intento, así que ahora es práctica.',
  quitWarning:
    'Solo tu primer intento se compara con el de tu rival. Si sales, no tendrás puntuación que comparar.',
  won: '¡Ganas tú!',
  drawn: 'Empate.',
  lost: 'Gana tu rival.',
  you: 'Tú',
  friend: 'Tu rival',
  firstTry: 'Primer intento',
  watchOf: 'Ver repetición: {who}',
  challenge: 'Desafía a alguien',
  dailyOf: 'reto diario, {date}',
  invitation: '¿Puedes superarlo? {link}',
  noReplay:
    'La repetición de esta partida no está en este dispositivo, así que no hay enlace para compartir.',
  post: 'Tu resultado, para compartir',
  race: 'Invita a alguien a una carrera contra ti',
};
