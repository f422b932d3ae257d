// Review over days. All of it is derived from games that have been played.
export { dealReview, MOST_IN_A_REVIEW, type ReviewCue } from './deal-review.js';
export { dueWords, standingOf, type Calendar, type Standing } from './schedule.js';
export { collectWords, type SpelledWord, type SpellingGame, type Try } from './spelled-words.js';
