import { designStyles } from '@orbit-arcade/elements/design';
import type { Plugin } from 'vite';

/** Adds the styles that the site shares with the games to `design.css`, so that a page has them before its scripts run. */
export function withDesignStyles(): Plugin {
  return {
    name: 'design-styles',
    enforce: 'pre',
    transform: { filter: { id: /\/design\.css/ }, handler: (fonts) => [fonts, ...designStyles].join('\n') },
  };
}
