import type { Plugin } from 'vite';
import { GAMES } from '../src/games.js';

const NAME = 'virtual:elements';

/** A lazy import for each game's element. Bundlers need each one spelled out. */
export function elementLoaders(): Plugin {
  const entries = GAMES.map(({ id }) => `${id}: () => import('@orbit-arcade/elements/${id}')`);
  return {
    name: NAME,
    resolveId: (id) => (id === NAME ? `\0${NAME}` : null),
    load: (id) => (id === `\0${NAME}` ? `export default { ${entries.join(', ')} };` : null),
  };
}
