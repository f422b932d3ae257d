import { css } from 'lit';

/** The scene is the whole stage. Upright, the word and the keys stand on the ground. Wide, the word is in the sky. */
export const stageStyles = css`
  .game {
    --gap: clamp(0.35em, 3cqh - 0.6em, 0.8em);
    --room: 97cqw;
    --letter: 2.6em;
    display: grid;
    grid-template: 'scene' minmax(4.5em, 1fr) 'puzzle' auto 'deck' auto / minmax(0, 1fr);
    min-height: 100%;
  }
  .scene {
    grid-area: scene;
    position: relative;
    container-type: size;
    contain: strict;
    background: linear-gradient(transparent 40%, var(--glow));
  }
  slot[name='art']::slotted(*) {
    width: var(--site-width, 100%);
    /* The gauges stand over the top of the scene. */
    padding-top: 2em;
  }

  .gauges {
    grid-area: scene;
    position: relative;
    align-self: start;
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: var(--gutter-1);
    padding: 0.1em var(--gutter-2);
    font-size: clamp(var(--small), 4.2cqw, 1em);
  }
  .gauges .figure {
    padding: 0.2em min(var(--gutter-3), 2cqw);
    border-radius: var(--corner-large);
    background: var(--panel);
  }
  .gauges .figure span {
    font-size: 1em;
    color: inherit;
  }
  .gauges .urgent .figure {
    background: var(--bad);
    color: var(--on-chip);
  }
  .again {
    margin-left: auto;
  }

  .puzzle,
  .deck {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: var(--gap);
    padding: var(--gap) 0.4em;
    background: var(--ground);
  }
  .puzzle {
    grid-area: puzzle;
    padding-bottom: 0;
  }
  .deck {
    grid-area: deck;
    padding-bottom: calc(var(--gap) + 0.3em);
  }
  .says,
  .puzzle > h3 {
    justify-self: center;
    padding: 0 0.6em;
    border-radius: var(--corner-large);
  }
  .says {
    font-size: 1.125em;
    font-weight: var(--bold);
    line-height: 1.5;
  }
  .says.hit {
    background: var(--good);
    color: var(--on-chip);
  }
  .says.miss {
    background: var(--bad);
    color: var(--on-chip);
  }
  .puzzle > h3 {
    font-size: 1.5em;
    line-height: 1.125;
    color: var(--heading);
  }
  .clue {
    overflow-wrap: anywhere;
  }
  /* As high as its button, so that nothing moves when the topic is told. */
  .topic {
    display: grid;
    place-content: center;
    min-height: 44px;
    font-weight: var(--bold);
  }

  .word,
  .word > span {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2em 1.1em;
  }
  .word > span {
    gap: 0.2em;
    font-size: clamp(1em, 0.84 * var(--room) / var(--across), var(--letter));
    line-height: 1.25;
  }
  .capitals {
    text-transform: uppercase;
  }
  .word b {
    min-width: 0.92em;
    height: 1.3em;
    border-bottom: 0.1em solid var(--heading);
  }
  .word .mark {
    min-width: 0;
    border-color: transparent;
  }
  .word .missed {
    border-radius: var(--game-radius, 0.15em);
    border-color: transparent;
    background: var(--bad);
    color: var(--on-chip);
  }
  .example .word > span {
    gap: 0.12em;
    font-size: 1em;
  }
  .example .word b {
    min-width: 0.8em;
  }

  /* Before and after a game, a card takes the room that it needs from the scene. Past that its list scrolls. */
  .resting {
    --room: min(84cqw, 20em);
    --letter: clamp(1.4em, 4.6cqh, 2.1em);
    grid-template-rows: minmax(3em, 1fr) 0 auto;
  }
  .resting .deck {
    grid-template-rows: minmax(0, 1fr);
    min-height: 0;
    padding: 0 var(--gutter-2) var(--gutter-2);
  }
  .resting:has(.site.won) .deck {
    --ground: var(--glow);
  }

  .resting:has(.ending.long) {
    grid-template-rows: minmax(0, 1fr) 0 minmax(0, auto);
    height: 100%;
    min-height: 28em;
  }

  /* Text then has a plate behind it, which would cover the line. */
  @media (forced-colors: active) {
    .word b {
      height: 1.55em;
      line-height: 1.4;
    }
  }

  @media (prefers-reduced-motion) {
    .tool.again {
      display: none;
    }
  }
  @container (height < 600px) {
    .clue.long {
      font-size: var(--small);
      line-height: 1.15;
    }
  }

  @container (aspect-ratio > 1.2) {
    .game {
      --room: 60cqw;
      --letter: min(4.2em, 15cqh);
      --site-width: 36cqw;
      grid-template: 'scene gauges' auto 'scene puzzle' 1fr 'deck deck' auto / 36% minmax(0, 1fr);
    }
    .scene {
      grid-area: 1 / 1 / 3 / 3;
    }
    .gauges {
      grid-area: gauges;
      justify-content: end;
      gap: var(--gutter-2);
    }
    .puzzle {
      padding: 0 2cqw 6cqh 0;
      background: none;
    }

    .resting,
    .resting:has(.ending.long) {
      --room: min(44cqw, 20em);
      --letter: clamp(1.4em, 8cqh, 2.1em);
      --site-width: 44cqw;
      grid-template: auto minmax(0, 1fr) / var(--site-width) minmax(0, 1fr);
    }
    .resting:has(.ending.long) {
      min-height: 18em;
    }
    .resting .gauges {
      grid-area: 1 / 1;
      justify-content: start;
    }
    .again {
      margin: 0;
    }
    .resting .deck {
      grid-area: 1 / 2 / 3 / 3;
      align-items: center;
      padding-inline: 0 3cqw;
      background: none;
    }
  }

  @container (aspect-ratio > 1.2) and (height < 620px) {
    .resting:has(.ending.long) {
      --site-width: 24cqw;
    }
  }
`;
