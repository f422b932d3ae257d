import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const apiErrors: Translation<typeof en.apiErrors> = {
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
  expired: 'Hay 24 horas para terminar una partida desde que se crea.',
  'bad-options': 'El marcador no admite los ajustes de esta partida.',
  'unknown-game': 'El marcador no tiene este juego.',
  'already-claimed': 'Otra persona ya registró esta partida como suya.',
  'rooms-only': 'Este marcador tiene salas, pero no es público.',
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
};
