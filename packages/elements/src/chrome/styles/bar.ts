import { css } from 'lit';

/** The bar, and notices. */
export const barStyles = css`
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    padding: 4px 0.2em 2px;
    font-size: max(1em, min(2.7cqh, 1.7cqw));
  }
  .name {
    position: relative;
    container-type: inline-size;
    flex: 1 1 6em;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-height: var(--target);
    padding-left: 0.4em;
    text-align: left;
  }
  h2 {
    font-size: clamp(var(--small), 11.8cqw, 1.125em);
    line-height: 1;
    color: var(--heading);
  }
  slot[name='title']::slotted(:is(img, svg)) {
    display: block;
    max-width: 100%;
    max-height: 1.5em;
  }
  slot[name='caption'] {
    font-size: var(--small);
    line-height: 1.2;
  }
  button.unseen:focus {
    position: absolute;
    inset: 4px auto auto 4px;
    z-index: 1;
    background: var(--ink);
    color: var(--on-ink);
  }
  .notices {
    display: grid;
    place-items: center;
    pointer-events: none;
  }
  .notices > *,
  slot[name='notice']::slotted(*) {
    grid-area: 1 / 1;
  }
  .name .notices {
    position: absolute;
    inset: 0.15em 0;
    max-width: 13em;
    place-items: stretch;
  }
  .notice {
    display: grid;
    place-items: center;
    padding: 0.2em 0.7em;
    border-radius: var(--corner-large);
    background: var(--ink);
    color: var(--on-ink);
    font-weight: var(--bold);
    line-height: 1.15;
    text-align: center;
  }
  .notice.good {
    background: var(--accent);
    color: var(--on-accent);
  }
  .long-notice .notice {
    margin: 0 0.4em 0.3em;
    font-size: var(--small);
  }
  @container (width < 620px) {
    .quit {
      display: none;
    }
    /* A host's control can give way in mid-game too, with display: var(--game-bar-room, …). */
    .busy {
      --game-bar-room: none;
    }
  }
  /* Settings has the same switch. */
  @container (width < 380px) {
    .tool.sound {
      display: none;
    }
  }
`;
