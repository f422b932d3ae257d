export { plainLetters } from './alphabet.js';
export type { AnswerPack } from './answers.js';
export { WORD_EDITIONS, type WordOptions } from './editions.js';
export { loadHomophones } from './homophones.js';
export { createLexicon, type Lexicon } from './lexicon.js';
export { loadAnswers } from './load-answers.js';
export { loadLexicon } from './load-lexicon.js';
