import { css } from 'lit';

export const styles = css`
  arcade-frame {
    --back: #0a0828;
    --ink: #f4f2ff;
    --panel: #272066;
  }
  .game {
    display: grid;
    grid-template: minmax(6.5em, 1fr) auto / minmax(0, 1fr);
    min-height: 100%;
  }
  .scene {
    position: relative;
    contain: strict;
    background: linear-gradient(#0a0828, #191358);
  }
  .figures {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.2em;
    padding: 0.25em 0.4em;
    font-size: clamp(0.875em, 4.2cqw, 1em);
  }
  .figure {
    padding: 0.1em min(0.5em, 1cqw);
    border-radius: 1em;
    background: #0a0828;
  }
  .figure span {
    font-size: 1em;
  }
  .urgent b {
    color: #ff9d8a;
    text-decoration: underline;
  }
  .panel {
    --gap: 0.5em;
    --room: 97cqw;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-height: min(17em, 44cqh);
    padding: 0 0.4em 0.7em;
    background: var(--game-background, #171246);
  }
  .step > * {
    margin-top: var(--gap);
  }
  /* The keys keep their layout while they are away, so that the next word comes at once. */
  @supports (content-visibility: hidden) {
    .step[hidden] {
      display: block;
      content-visibility: hidden;
    }
  }
  .step > fieldset {
    margin: 0.9em auto;
    width: min(100%, 22em);
  }
  .panel legend {
    margin: auto;
  }
  .tagline {
    font-size: 1.25em;
    font-weight: 700;
    text-wrap: balance;
  }
  .says {
    font-size: clamp(1em, 3.4cqh, 1.4em);
    font-weight: 700;
  }
  .says.hit {
    color: #6dffa8;
  }
  .says.miss {
    color: #ffab9b;
  }
  .clue {
    overflow-wrap: anywhere;
    font-size: 0.94em;
    color: #cfe9ff;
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
    font: 700 clamp(1em, 0.86 * var(--room) / var(--across), var(--largest, 2.3em)) / 1.25 var(--plain);
  }
  .capitals {
    text-transform: uppercase;
  }
  .word b {
    min-width: 0.92em;
    height: 1.36em;
    border-bottom: 0.1em solid var(--accent);
    border-radius: 0.06em;
  }
  .word .found {
    animation: pop 0.2s;
  }
  .word .mark {
    min-width: 0;
    border-color: transparent;
  }
  .word .missed {
    color: #ffab9b;
    border-bottom-style: dotted;
  }
  .lives {
    flex: 1 1 6em;
    max-width: 13em;
    font-size: 0.9em;
    text-align: left;
  }
  .tools {
    padding-left: 0.4em;
  }
  .keys {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.25em min(0.3em, 0.6cqw);
  }
  .key {
    position: relative;
    width: max(32px, 1.5em, min(100% / 9 - 0.6cqw, 2.7em));
    height: max(36px, min(2.5em, 7.6cqh));
    border-radius: 0.4em;
    background: #e9ecff;
    color: var(--dark);
    font-size: 1.1em;
    font-weight: 700;
    box-shadow: inset 0 -0.16em #0003;
  }
  .many .key {
    height: max(32px, min(2em, 5.6cqh));
    width: max(32px, 1.9em);
  }
  .key.hit {
    background: #6dffa8;
    border-radius: 50%;
    box-shadow: none;
  }
  .key.miss {
    background: linear-gradient(135deg, #0000 47%, #ff8a75 0 53%, #0000 0) #272066;
    color: #cfcaf5;
    box-shadow: none;
  }
  .results {
    max-height: 22cqh;
    overflow: auto;
    border: 1px solid #ffffff59;
    border-radius: 0.5em;
    /* The glow shows only while more rows lie below. */
    background:
      linear-gradient(#171246, #171246) bottom/100% 1.5em no-repeat local,
      linear-gradient(#0000, #ffd70070) bottom/100% 1.2em no-repeat #171246;
  }
  th,
  td:nth-child(2) {
    white-space: nowrap;
  }
  table {
    margin: auto;
    width: min(100%, 24em);
    border-collapse: collapse;
    font-size: 0.9em;
    text-align: left;
    overflow-wrap: anywhere;
  }
  td,
  th {
    padding: 0.2em 0.4em;
    border-bottom: 1px solid #ffffff30;
  }
  iframe {
    position: absolute;
    visibility: hidden;
    width: 0;
    height: 0;
  }
  @media (hover: hover) {
    .key[aria-disabled='false']:hover {
      background: var(--accent);
    }
  }
  @media (forced-colors: active) {
    .key.miss {
      border-style: dotted;
      text-decoration: line-through;
    }
  }
  @container (height < 540px) {
    .game:has(.long) {
      grid-template-rows: minmax(4.5em, 1fr) auto;
    }
    .panel:has(.results) {
      --largest: 1.3em;
    }
    .long {
      font-size: 0.875em;
      line-height: 1.15;
    }
    .panel:has(.long) {
      --gap: 0.25em;
    }
  }
  @container (aspect-ratio > 1.2) and (height < 400px) {
    .game:has(.long, .results) {
      grid-template: 1fr / minmax(0, 1fr) minmax(0, 2fr);
    }
    .game:has(.long, .results) .panel {
      --room: 63cqw;
    }
    .game:has(.long) .key {
      width: 2em;
    }
  }
  @container (aspect-ratio > 1.2) {
    .game {
      grid-template: 1fr / minmax(0, 4fr) minmax(0, 5fr);
    }
    .scene {
      margin: 0 0 0.6em 0.6em;
      border-radius: 1em;
      box-shadow: 0 0 0 2px #ffffff1f;
    }
    .panel {
      --gap: max(0.3em, 5cqh - 0.7em);
      --room: 52cqw;
      padding: 0 min(1.5em, 1.5cqw) var(--gap);
      background: none;
    }
    .key {
      height: max(36px, min(2.5em, 11cqh));
    }
  }
`;
