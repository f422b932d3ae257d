import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const spaceman: Translation<typeof en.spaceman> = {
  title: 'Spaceman',
  tagline: 'Adivinhe a palavra e lance o foguete.',
  description:
    'Adivinhe a palavra letra por letra e lance o foguete. Um jogo de palavras grátis para todas as idades.',
  scoreName: 'Pontuação',
  scoreInSentence: 'pontuação',
  scale: {
    one: 'Para a nota máxima, é preciso acertar {count} palavra sem dica.',
    other: 'Para a nota máxima, é preciso acertar {count} palavras sem dica.',
  },
  scaleOfSpelling: {
    one: 'Para a nota máxima, é preciso acertar {count} palavra de primeira, sem dica.',
    other: 'Para a nota máxima, é preciso acertar {count} palavras de primeira, sem dica.',
  },
  options: {
    task: 'O que jogar',
    cue: 'Como a palavra é dada',
    capitals: 'Maiúsculas',
    difficulty: 'Dificuldade',
    length: 'Letras por palavra',
    seconds: 'Tempo por palavra',
    rounds: 'Palavras por partida',
    words: 'Digite ou cole suas palavras, ou solte um arquivo aqui',
    language: 'Idioma da sua lista',
    clueLanguage: 'Idioma das pistas',
    topic: 'Tema',
    input: 'Como as palavras são escritas',
    order: 'Ordem das palavras',
  },
  activities: {
    test: {
      label: 'Ditado',
      about: 'O aparelho diz cada palavra. Há só uma tentativa, e o resultado aparece no final.',
    },
    clueTest: {
      label: 'Teste com pistas',
      about: 'Eles veem só a pista. Há só uma tentativa, e o resultado aparece no final.',
    },
    guess: {
      label: 'Adivinhar as letras',
      about: 'Eles descobrem cada palavra letra por letra. É para se divertir e não avalia a ortografia.',
    },
    look: { label: 'Ver, cobrir, escrever', about: 'Eles veem a palavra, cobrem e escrevem.' },
    listen: {
      label: 'Ouvir e escrever',
      about: 'O aparelho diz a palavra. Se não tiver voz para o idioma, mostra a palavra.',
    },
    clue: {
      label: 'Escrever pela pista',
      about: 'Eles veem só a pista, como um significado ou uma tradução.',
    },
  },
  spokenInEnglish: 'As palavras são faladas em inglês, a menos que você defina o idioma da sua lista.',
  builtInWords: 'Sem palavras suas, o jogo usa as que já vêm com ele.',
  noMeanings:
    'Estas palavras do jogo vêm sem significado, então são mostradas. Adicione suas próprias palavras.',
  withoutClues:
    'Estas precisam de uma pista que não revele a palavra. Até lá, são mostradas e marcadas como mostradas: {words}.',
  sameClue: 'Estas têm a mesma pista, então qualquer uma delas vale: {words}.',
  soundAlike:
    'Estas soam como outras palavras. Dê a cada uma, como pista, uma frase para ser falada com ela: {words}.',
  capitalsCount: 'Maiúsculas contam, então estas devem ser escritas com as suas: {words}.',
  values: {
    beginner: 'Fácil',
    medium: 'Médio',
    expert: 'Difícil',
    any: 'Tanto faz',
    streak: 'Até perder',
    ignore: 'Não contam',
    count: 'Contam',
    keyboard: 'No teclado',
    tiles: 'Com peças de letras, para quem está aprendendo a ler',
    shuffled: 'Embaralhadas',
    listed: 'Como na lista',
  },
  seconds: { zero: 'Sem limite', one: '{count} segundo', other: '{count} segundos' },
  daily: { one: '{count} ponto', other: '{count} pontos' },
  boast: { one: '{marks} {count} ponto', other: '{marks} {count} pontos' },
  longRun: { one: '{count} palavra {marks}', other: '{count} palavras {marks}' },
  modes: {
    ownList: 'Sua lista',
    look: 'ver e escrever',
    listen: 'ouvir e escrever',
    clue: 'escrever pela pista',
    capitals: 'maiúsculas contam',
    words: { one: 'uma palavra', other: '{count} palavras' },
    wordsOfLength: { one: 'uma palavra de {length} letras', other: '{count} palavras de {length} letras' },
    streak: 'palavras seguidas',
    streakOfLength: 'palavras seguidas de {length} letras',
    seconds: { one: '{count} segundo por palavra', other: '{count} segundos por palavra' },
    topic: 'Com tema',
    test: 'teste',
    tiles: 'com peças',
  },
  scaleOfTest: {
    one: 'Para a nota máxima, é preciso acertar {count} palavra. O que vale é a primeira tentativa.',
    other: 'Para a nota máxima, é preciso acertar {count} palavras. O que vale é a primeira tentativa.',
  },
};
