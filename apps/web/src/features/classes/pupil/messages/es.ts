import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const room: Translation<typeof en.room> = {
  who: '¿Quién juega?',
  play: 'Jugar',
  isItStill: '¿Sigue jugando {name}?',
  yesItIs: 'Sí, soy {name}',
  someoneElse: 'No, soy otra persona',
  pickName: '¿Quién juega? Elige tu nombre.',
  typeListedName: 'Escribe tu nombre como lo escribe tu profe.',
  unnamed: 'Alguien de la clase',
  notListed: 'Mi nombre no está',
  everyoneSees: 'Tu profe ve tus partidas. El resto de la sala ve tu récord, y quizá tu nombre.',
  teacherSees: 'Tu profe ve tus partidas. El resto de la clase no ve tu puntuación.',
  tooManyCodes:
    'Aquí se han escrito demasiados códigos incorrectos. Espera un minuto, o usa el enlace o el código QR de tu profe.',
  nextPlayer: 'Otra persona',
  askForNextPlayer: '¿Salir de la partida?',
  nextPlayerWarning: '{name} no ha terminado. Su partida se perderá y no dará puntos.',
  openBoard: 'Marcador de la sala',
  untitled: 'Esta sala',
  bests: 'Récord de cada participante',
  nobodyYet: 'Nadie ha terminado todavía.',
  rankingHidden: 'Esta sala no muestra su marcador.',
  forgotten:
    'Esta sala no reconoce a {name} ahora mismo. Pon el nombre otra vez, y las partidas que faltan por enviar se enviarán con él.',
};
