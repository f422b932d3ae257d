export type { AnswerPack } from './answers.js';
export { loadAnswers } from './english-answers.js';
export { loadLexicon } from './english-lexicon.js';
export { createLexicon, type Lexicon } from './lexicon.js';
