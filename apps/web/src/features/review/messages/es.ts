import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const review: Translation<typeof en.review> = {
  title: 'Repaso',
  due: { one: '{count} palabra para repasar', other: '{count} palabras para repasar' },
  dueFor: '{name}: {due}',
  more: 'Repasar {count} más',
  nothing: 'Hoy no hay nada que repasar.',
  next: 'El próximo repaso es el {date}.',
  done: 'Listo',
  words: 'Cómo van las palabras',
  new: 'Nuevas',
  learning: 'Por afianzar',
  known: 'Sabidas',
  meaning:
    'Una palabra es nueva hasta que se practica. Se da por sabida cuando sale bien a la primera en dos días distintos, sin fallos después.',
  change: 'Cómo ha cambiado',
  when: 'Cuándo',
  today: 'Hoy',
  weeksAgo: { one: 'Hace {count} semana', other: 'Hace {count} semanas' },
  counted: '{status}: {count}',
  ownGames: 'Este dispositivo',
  unnamed: 'Niño/a {place}',
  someoneElse: '¿No eres {name}?',
  who: '¿Quién juega?',
  choose: 'Elegir',
  name: 'Nombre',
};
