import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const review: Translation<typeof en.review> = {
  title: 'Revisão',
  due: { one: '{count} palavra para revisar', other: '{count} palavras para revisar' },
  dueFor: '{name}: {due}',
  more: 'Revisar mais {count}',
  nothing: 'Nada para revisar hoje.',
  next: 'Próxima revisão: {date}',
  done: 'Pronto',
  words: 'Como estão as palavras',
  new: 'Novas',
  learning: 'Ainda aprendendo',
  known: 'Já sabe',
  meaning:
    'Uma palavra é nova até ser treinada. A criança já sabe a palavra quando acerta de primeira em dois dias diferentes, sem erros depois.',
  change: 'Como isso mudou',
  when: 'Quando',
  today: 'Hoje',
  weeksAgo: { one: 'Há {count} semana', other: 'Há {count} semanas' },
  counted: '{status}: {count}',
  ownGames: 'Este aparelho',
  unnamed: 'Criança {place}',
  someoneElse: 'Não é {name}?',
  who: 'Quem está jogando?',
  choose: 'Escolher',
  name: 'Nome',
};
