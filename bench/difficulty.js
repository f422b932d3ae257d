// The simulated player plays the real engine, on seeds that the pools were not tuned with.
import { createRandom } from '@orbit-arcade/game-kit';
import { loadSpaceman } from '@orbit-arcade/spaceman-core';
import { plainLetters } from '@orbit-arcade/words';
import { findLanguages, readVocabulary } from '../packages/words/scripts/language.ts';
import { readTopics } from '../packages/words/scripts/lists.ts';
import { createPlayer } from '../packages/words/scripts/player.ts';
import { vocabularyOf } from '../packages/words/scripts/pools.ts';
import { readScowl } from '../packages/words/scripts/scowl.ts';
import { assignTiers } from '../packages/words/scripts/tiers.ts';
import { report } from './report.js';

const GAMES = 3000;

function winRate(game, guess, options, alphabet) {
  let wins = 0;
  for (let count = 0; count < GAMES; count++) {
    const random = createRandom(`game ${count}`, 'player');
    let state = game.start(options, `game ${count}`);
    while (!game.outcome(state)) {
      const { pattern, keyboard, clue } = game.view(state);
      const tried = keyboard.filter(({ mark }) => mark).map(({ letter }) => letter);
      state = game.reduce(
        state,
        {
          type: 'guess',
          letter: guess(
            {
              pattern: pattern.map((letter) => letter && plainLetters(letter, alphabet)),
              tried,
              topic: clue,
            },
            random,
          ),
        },
        0,
      ).state;
    }
    if (game.outcome(state).score > 0) wins++;
  }
  return Math.round((wins / GAMES) * 100);
}

function measure(game, tiers, language) {
  const plain = (word) => plainLetters(word, language?.alphabet);
  const topics = Object.entries(readTopics(language?.root)).map(([topic, words]) => [
    topic,
    words.map(plain),
  ]);
  for (let length = 4; length <= 10; length++) {
    const guess = createPlayer(vocabularyOf(tiers, length, Object.fromEntries(topics)), language);
    const [beginner, medium, expert] = ['beginner', 'medium', 'expert'].map((difficulty) =>
      winRate(game, guess, { difficulty, length }, language?.alphabet),
    );
    const met = beginner >= 80 && medium >= 55 && medium <= beginner - 10 && expert <= medium - 15;
    const target = length === 5 ? '≥ 80; ≥ 55 and 10 under; 15 under' : undefined;
    report(
      `${game.edition}: wins at ${length} letters: beginner, medium, expert`,
      `${beginner}%, ${medium}%, ${expert}%`,
      target,
      met,
    );
  }
}

measure(await loadSpaceman(), assignTiers(readScowl()));
for (const language of findLanguages())
  measure(
    await loadSpaceman({ edition: `${language.code}-1` }),
    (await readVocabulary(language)).tiers,
    language,
  );
