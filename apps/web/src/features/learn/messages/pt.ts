import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const learn: Translation<typeof en.learn> = {
  title: 'Treino de ortografia',
  description:
    'Listas semanais de ortografia do inglês para crianças de 5 a 11 anos, com teste, folhas para imprimir e revisão das palavras que a criança errou.',
  invitation: 'Ortografia do inglês, de 5 a 11 anos',
  short: 'Ortografia',
  howOld: 'Quantos anos tem a criança?',
  pitch:
    'Ela recebe uma lista de palavras em inglês por semana. As palavras voltam para revisão até serem aprendidas.',
  age: 'De {from} a {until} anos',
  grade: 'Grade {grade}',
  kindergarten: 'Kindergarten',
  spelling: 'Começar por',
  british: 'Listas britânicas',
  american: 'Listas americanas',
  onlyBritish: 'A partir dos {from} anos, todas as listas têm grafia britânica.',
  ownWords: 'Usar suas próprias palavras',
  name: 'Nome (opcional)',
  add: 'Adicionar criança',
  thisWeek: 'A lista desta semana',
  practise: 'Treinar',
  listen: 'Ouvir e escrever',
  test: 'Teste',
  nextList: 'Próxima lista',
  nextYear: 'Ir para o próximo ano',
  settings: 'Nome, ano e peças',
  remove: 'Remover esta criança',
  askToRemove: 'Remover {name}?',
  removeWarning:
    'O nome e as palavras saem desta página para sempre. As partidas continuam na página Progresso.',
  takesWords:
    'As palavras jogadas neste aparelho passam a ser desta criança. Para outra pessoa, aperte “Adicionar criança”.',
  year: 'Year {year}',
};
