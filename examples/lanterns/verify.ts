import { readFileSync } from 'node:fs';
import { replay } from '@orbit-arcade/game-kit';
import { lanterns } from './rules.js';

const replayed = replay(lanterns, JSON.parse(readFileSync(process.argv[2] ?? 'game.json', 'utf8')));
if (!replayed.ok) throw new Error(replayed.message);
console.log(replayed.value.outcome?.score ?? 'unfinished');
