// A bot that plays three minutes of Wordfinder at a person's pace, without waiting for them:
//   node examples/wordfinder-bot.js [seed] > game.json
// It talks on standard error and writes its recording, which `orbit-arcade verify game.json` checks.
import { createRandom, replay } from '@orbit-arcade/game-kit';
import { loadWordfinder } from '@orbit-arcade/wordfinder-core';
import { loadLexicon } from '@orbit-arcade/words';

const seed = process.argv[2] ?? 'bot';
const options = { minutes: 3 };
const [game, lexicon] = await Promise.all([loadWordfinder(), loadLexicon()]);
const random = createRandom(seed, 'bot');

/** The longest common word that is left. A rack always has enough of them. */
function think({ rack, found }) {
  const words = lexicon.solve(rack.join(''), 'common').filter((word) => !found.includes(word));
  return words.sort((a, b) => b.length - a.length)[0];
}

let state = game.start(options, seed);
let at = 0;
const moves = [];

while (!game.outcome(state)) {
  const view = game.view(state);
  const action = { type: 'submit', word: think(view) };
  at = Math.min(at + 2000 + random.below(6000), view.endsAt);

  const step = game.reduce(state, action, at);
  state = step.state;
  if (step.refused) continue;
  moves.push([at, action]);
  console.error(
    `${(at / 1000).toFixed(1).padStart(6)} s  ${view.rack.join('').toUpperCase()}  ${action.word}`,
  );
}

const recording = { format: 1, game: game.id, edition: game.edition, options, seed, moves, elapsed: at };
const checked = replay(game, recording);
if (!checked.ok) throw new Error(checked.message);

console.error(`Score: ${checked.value.outcome.score}`);
console.log(JSON.stringify(recording));
