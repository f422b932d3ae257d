import { css } from 'lit';

/** The scene is the whole stage. Upright, the word and the keys stand on the ground. Wide, the word is in the sky. */
export const stageStyles = css`
  .game {
    --gap: clamp(0.35em, 3cqh - 0.6em, 0.8em);
    --room: 97cqw;
    --largest: 2.6em;
    display: grid;
    grid-template: 'scene' minmax(4.5em, 1fr) 'puzzle' auto 'deck' auto / minmax(0, 1fr);
    min-height: 100%;
  }
  .scene {
    grid-area: scene;
    position: relative;
    contain: strict;
    background: linear-gradient(transparent 40%, var(--glow));
  }
  .figures {
    grid-area: scene;
    position: relative;
    align-self: start;
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.2em;
    padding: 0.1em 0.4em;
    font-size: clamp(0.875em, 4.2cqw, 1.1em);
  }
  .figures .figure {
    padding: 0.15em min(0.6em, 1.4cqw);
    border-radius: 1em;
    background: var(--panel);
  }
  .figures .figure span {
    font-size: 1em;
  }
  .figures .urgent .figure {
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
    min-height: min(11em, 30cqh);
    padding-bottom: calc(var(--gap) + 0.3em);
  }
  .deck > fieldset {
    margin: auto;
    width: min(100%, 26em);
  }
  .deck legend {
    margin: auto;
  }
  .layer {
    grid-area: 1 / 1;
    align-self: center;
  }
  /* The keys keep their room while they are away, so that nothing jumps. */
  .layer[hidden] {
    display: block;
    visibility: hidden;
  }
  .layer.steps[hidden] {
    display: none;
  }
  .tagline {
    font-size: 1.3em;
    font-weight: 800;
    text-wrap: balance;
  }
  .says,
  .puzzle > h3 {
    justify-self: center;
    padding: 0 0.6em;
    border-radius: 1em;
    font-size: 1.15em;
    line-height: 1.5;
  }
  .says {
    font-weight: 700;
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
    line-height: 1.15;
  }
  .clue {
    overflow-wrap: anywhere;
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
    font: 800 clamp(1em, 0.84 * var(--room) / var(--across), var(--largest)) / 1.2 var(--plain);
  }
  .capitals {
    text-transform: uppercase;
  }
  .word b {
    min-width: 0.92em;
    height: 1.3em;
    border-bottom: 0.1em solid var(--heading);
    border-radius: 0.06em;
  }
  .word .mark {
    min-width: 0;
    border-color: transparent;
  }
  .word .missed {
    border-radius: 0.15em;
    border-color: transparent;
    background: var(--bad);
    color: var(--on-chip);
  }
  .over {
    --largest: 1.7em;
  }
  .over .deck {
    min-height: 0;
  }
  @media (prefers-reduced-motion) {
    .tool.again {
      display: none;
    }
  }
  @container (height < 600px) {
    .long {
      font-size: 0.875em;
      line-height: 1.15;
    }
  }
  @container (aspect-ratio > 1.2) {
    .game {
      --room: 60cqw;
      --largest: min(4.2em, 15cqh);
      --site-width: 36%;
      grid-template: 'scene figures' auto 'scene puzzle' 1fr 'deck deck' auto / 36% minmax(0, 1fr);
    }
    .scene {
      grid-area: 1 / 1 / 3 / 3;
    }
    .figures {
      grid-area: figures;
      justify-content: end;
      gap: 0.4em;
    }
    .puzzle {
      padding: 0 2cqw 6cqh 0;
      background: none;
    }
    .over {
      --largest: min(2.6em, 9cqh);
    }
    .over .figures {
      grid-area: 1 / 1 / 3 / 2;
    }
    .again {
      margin: 0 auto 0 0;
    }
    .deck {
      min-height: 0;
    }
    .deck .steps {
      width: clamp(26em, 80em - 200cqh, 100%);
    }
    .tagline {
      font-size: min(2.4em, 9cqh);
    }
  }
`;
