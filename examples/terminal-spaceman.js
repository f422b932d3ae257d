// Spaceman in a terminal: node examples/terminal-spaceman.js [seed]
import { createInterface } from 'node:readline';
import { Play } from '@orbit-arcade/game-kit';
import { loadSpaceman } from '@orbit-arcade/spaceman-core';

const REFUSALS = {
  'not-a-letter': 'Type one letter, or ? for a hint.',
  'already-guessed': 'You have tried that one.',
  'last-life': 'No hint on your last guess.',
  'last-letter': 'No hint for the last letter.',
};

const NEWS = {
  hit: 'Yes!',
  miss: 'No.',
  hint: 'Here is a letter.',
  'lift-off': 'Lift-off!',
  explosion: 'Kaboom!',
};

function draw({ pattern, keyboard, livesLeft, clue }) {
  const blanks = pattern.map((letter) => letter ?? '_').join(' ');
  const misses = keyboard.filter(({ mark }) => mark === 'miss').map(({ letter }) => letter);
  console.log(`\n  ${blanks}   (${clue})`);
  console.log(`  Wrong guesses left: ${livesLeft}. Misses: ${misses.join(' ') || 'none'}`);
}

const seed = process.argv[2] ?? String(Date.now());
const play = new Play(await loadSpaceman(), { difficulty: 'beginner' }, seed);

play.subscribe(({ events, refused }) => {
  console.log(refused ? REFUSALS[refused] : events.map(({ type }) => NEWS[type]).join(' '));
  if (play.outcome) console.log(`The word was ${play.view.answer}. Score: ${play.outcome.score}`);
  else draw(play.view);
});

draw(play.view);
const lines = createInterface({ input: process.stdin });
for await (const line of lines) {
  const letter = line.trim();
  play.dispatch(letter === '?' ? { type: 'hint' } : { type: 'guess', letter });
  if (play.outcome) break;
}
lines.close();
