import { GAMES } from '../support/player.js';
import { expect, test } from '../support/test.js';

for (const game of GAMES) {
  test(`all that moves in ${game} is a box, and changes only its transform and opacity`, async ({
    open,
    page,
  }) => {
    await page.addInitScript(() => {
      const { animate } = Element.prototype;
      window.moved = new Set();
      Element.prototype.animate = function (...given) {
        const animation = animate.apply(this, given);
        const isTiming = (name) => ['offset', 'computedOffset', 'easing', 'composite'].includes(name);
        for (const name of animation.effect.getKeyframes().flatMap(Object.keys))
          if (!isTiming(name)) window.moved.add(this instanceof HTMLElement ? name : `${name} of a drawing`);
        return animation;
      };
    });
    const player = await open(game);
    if (game === 'spaceman') await player.set({ rounds: 2 });
    await player.start();
    if (game === 'spaceman') await player.loseWord();
    else await player.advance();
    await player.finish();
    await expect.poll(() => page.evaluate(() => [...window.moved].sort())).toEqual(['opacity', 'transform']);
  });
}
