import type { Catalogue } from '../catalogue.js';
import { count, figure, minuteCount, pointCount, wordCount } from './count.js';
import { languageName } from './languages.js';

type Games = Catalogue['games'];

const DIFFICULTIES = { beginner: 'Fácil', medium: 'Médio', expert: 'Difícil' };
const SPELLING = { look: 'ver e escrever', listen: 'ouvir e escrever', clue: 'escrever pela pista' };
const PACES = { calm: 'ritmo calmo', brisk: 'ritmo rápido' };

const secondCount = (seconds: number): string => count(seconds, 'segundo', 'segundos');

function modeName(kind: string, ...details: (string | false | null | undefined)[]): string {
  const given = details.filter(Boolean);
  return given.length > 0 ? `${kind}: ${given.join(', ')}` : kind;
}

const spaceman: Games['spaceman'] = {
  title: 'Spaceman',
  tagline: 'Adivinhe a palavra e lance o foguete.',
  description:
    'Adivinhe a palavra letra por letra e lance o foguete. Um jogo de palavras grátis para todas as idades.',
  scoreName: 'Pontuação',
  scale: (words) => `Para a nota máxima, é preciso acertar ${wordCount(words)} sem dica.`,
  scaleOfSpelling: (words) =>
    `Para a nota máxima, é preciso acertar ${wordCount(words)} de primeira, sem dica.`,
  rankedHint: 'Só as séries entram no ranking. Escolha Série em Ajustes.',
  options: {
    task: 'Tarefa',
    cue: 'Como a palavra é dada',
    capitals: 'Maiúsculas',
    difficulty: 'Dificuldade',
    length: 'Letras por palavra',
    seconds: 'Tempo por palavra',
    rounds: 'Palavras por partida',
    words: 'Digite ou cole suas palavras, ou solte um arquivo aqui',
    language: 'Idioma da sua lista',
    clueLanguage: 'Idioma das pistas',
  },
  activities: {
    guess: {
      label: 'Adivinhar as letras',
      about: 'Os jogadores descobrem cada palavra letra por letra. Não avalia a ortografia.',
    },
    look: { label: 'Ver, cobrir, escrever', about: 'Eles veem a palavra, cobrem e escrevem.' },
    listen: {
      label: 'Ouvir e escrever',
      about: 'O aparelho diz a palavra e a pista. Sem voz para o idioma, a palavra é marcada como mostrada.',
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
  withoutClues: (words) =>
    `Estas precisam de uma pista que não revele a palavra. Até lá, são mostradas e marcadas como mostradas: ${words}.`,
  sameClue: (words) => `Estas têm a mesma pista, então qualquer uma delas vale: ${words}.`,
  soundAlike: (words) =>
    `Estas soam como outras palavras. Dê a cada uma, como pista, uma frase para ser falada com ela: ${words}.`,
  capitalsCount: (words) => `Maiúsculas contam, então estas devem ser escritas com as suas: ${words}.`,
  values: { ...DIFFICULTIES, any: 'Livre', streak: 'Série', ignore: 'Não contam', count: 'Contam' },
  seconds: (seconds) => (seconds ? secondCount(seconds) : 'Sem limite'),
  language: languageName,
  mode: ({ pool, rounds, seconds, task, cue, capitals }, listTitle) => {
    const words = rounds === 'streak' ? 'série' : rounds === 1 ? 'uma palavra' : wordCount(rounds);
    const withLength = (length: number): string =>
      rounds === 'streak' ? `série, palavras de ${length} letras` : `${words} de ${length} letras`;
    return modeName(
      pool ? DIFFICULTIES[pool.difficulty] : (listTitle ?? 'Sua lista'),
      task && SPELLING[cue ?? 'look'],
      capitals && 'maiúsculas contam',
      pool && pool.length !== 'any' ? withLength(pool.length) : words,
      seconds !== null && `${secondCount(seconds)} por palavra`,
    );
  },
  daily: pointCount,
  boast: (marks, score) => `${marks} ${pointCount(score)}`,
  longRun: (words, marks) => `${wordCount(words)} ${marks}`,
};

const wordfinder: Games['wordfinder'] = {
  title: 'Wordfinder',
  scale: (points) => `Para a nota máxima, é preciso fazer ${pointCount(points)}.`,
  scaleOfPuzzle:
    'Para a nota máxima, é preciso fazer os pontos que todas as palavras escondidas valeriam sem dicas.',
  tagline: 'Ache palavras nas peças antes que o tempo acabe.',
  description:
    'Ache o máximo de palavras numa bandeja de peças antes que o tempo acabe. É grátis e funciona sem internet.',
  scoreName: 'Pontuação',
  rankedHint: 'Só entram no ranking as partidas com relógio e com as palavras de sempre.',
  options: {
    goal: 'Objetivo',
    letters: 'Letras',
    minutes: 'Relógio',
    allow: 'Palavras extras que valem pontos',
    ban: 'Palavras proibidas',
  },
  minutes: (minutes) => (minutes ? minuteCount(minutes) : 'Sem relógio'),
  comeUp: (words) => `Estas podem aparecer, se a bandeja tiver as letras: ${words.join(', ')}.`,
  unspellable: (words) => `Estas não pontuam em nenhuma bandeja, então não mudam nada: ${words.join(', ')}.`,
  values: { ten: 'Clássico', all: 'Ache todas' },
  ranks: {
    cadet: 'Cadete',
    pilot: 'Piloto',
    navigator: 'Navegador',
    captain: 'Capitão',
    commander: 'Comandante',
    legend: 'Lenda',
  },
  mode: ({ goal, letters, minutes, hasOwnWords }, listTitle) => {
    const kind = goal === 'all' ? 'Ache todas' : minutes ? minuteCount(minutes) : 'Sem relógio';
    return modeName(kind, `${letters} letras`, hasOwnWords && (listTitle ?? 'suas palavras'));
  },
  points: (score, rank) => `${rank}, ${pointCount(score)}`,
  boast: (score, words, rank) => `🟨 ${rank ? `${rank}: ` : ''}${pointCount(score)} com ${wordCount(words)}`,
  boastOfPuzzle: (filled, slots, score) =>
    `🟨 ${figure(filled)} de ${wordCount(slots)}, ${pointCount(score)}`,
};

const patternlight: Games['patternlight'] = {
  title: 'PatternLight',
  scale: (levels) => `Para a nota máxima, é preciso completar ${count(levels, 'nível', 'níveis')}.`,
  tagline: 'Observe as luzes e repita a sequência.',
  description:
    'Veja quatro botões acenderem e repita a ordem. Um jogo grátis para manter a memória em forma.',
  scoreName: 'Nível',
  options: {
    sequence: 'Sequência',
    order: 'Ordem',
    pace: 'Ritmo',
    regain: 'Recuperar corações',
  },
  values: {
    fresh: 'Sempre nova',
    growing: 'Crescente',
    forward: 'Na ordem',
    reverse: 'Ao contrário',
    calm: 'Calmo',
    normal: 'Normal',
    brisk: 'Rápido',
    false: 'Não',
    true: 'Sim',
  },
  mode: ({ sequence, order, pace, regain }) =>
    modeName(
      sequence === 'growing' ? 'Sequência crescente' : 'Clássico',
      order === 'reverse' && 'ao contrário',
      pace !== 'normal' && PACES[pace],
      regain && 'recupera corações',
    ),
  level: (level) => `Nível ${level}`,
  boast: (level) => `🔴🟡🟢🔵 Nível ${level}`,
};

export const games: Games = { spaceman, wordfinder, patternlight };
