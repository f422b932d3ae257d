import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const paper: Translation<typeof en.paper> = {
  title: 'Folhas para imprimir',
  description: 'Uma folha de treino, um teste e um caça-palavras, a partir de qualquer lista.',
  print: 'Imprimir',
  which: 'Folhas',
  practice: 'Ver, cobrir, escrever',
  script: 'Teste: para ditar',
  answers: 'Teste: folha de respostas',
  search: 'Caça-palavras',
  solution: 'Caça-palavras: respostas',
  name: 'Nome',
  date: 'Data',
  score: 'Acertos',
  word: 'Palavra',
  attempt: 'Tentativa {number}',
  howToPractise: 'Olhe a palavra e diga em voz alta. Cubra. Escreva. Depois confira.',
  howToRead:
    'Diga o número e a palavra, depois a frase, se houver, e a palavra de novo. Não deixe ninguém ver esta folha.',
  howToReadClues: 'Diga o número e a pista. As respostas estão em negrito. Não deixe ninguém ver esta folha.',
  capitalsCount: 'Maiúsculas contam.',
  howToSearch: 'Encontre todas as palavras. Elas estão na horizontal ou na vertical.',
  leftOut: 'Estas palavras são curtas ou longas demais para o caça-palavras: {words}',
  noWords: 'Este jogo não tem lista de palavras para imprimir.',
  sayIt: '(Sem pista: diga a palavra.)',
};
