import { html, nothing, type TemplateResult } from 'lit';
import type { GameController } from './controller.js';
import { button, icon, preferenceRadios, quitButton, startButton, type Content } from './controls.js';

/** What a game draws. The rest of the box is the same for all. */
export interface Screens {
  readonly stage: TemplateResult;
  readonly settings: () => Content;
  /** The board in words, for a screen reader. */
  readonly summary: () => string;
  /** Goes under the rules in How to play. */
  readonly help?: () => Content;
  /** The game's own windows. Each one's title is the message of its name. */
  readonly windows?: Readonly<Record<string, () => Content>>;
  readonly onKey?: (event: KeyboardEvent) => void;
}

const SPEAKER = 'M4 10v4h3l5 4V6l-5 4z';
const ICONS = {
  help: 'M8.5 8.5a3.5 3.5 0 1 1 5.2 3c-1.2.7-1.7 1.5-1.7 3M12 19v.1',
  settings: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  soundOn: `${SPEAKER}M16 9q2 3 0 6M19 6q4 6 0 12`,
  soundOff: `${SPEAKER}M16 10l5 5m0-5-5 5`,
  pause: 'M8.5 6v12M15.5 6v12',
  resume: 'M8 6v12l10-6z',
  close: 'M6 6l12 12M18 6 6 18',
};

function tool(
  label: string,
  path: string,
  press: () => void,
  pressed?: boolean,
  off = false,
): TemplateResult {
  return html`<button
    class="tool"
    aria-label=${label}
    title=${label}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${off}
    @click=${press}
  >
    ${icon(path)}
  </button>`;
}

function bar(game: GameController, readBoard: () => void): TemplateResult {
  const { windows, preferences, isPaused } = game;
  const hasSound = preferences.isOn('sound');
  const toggle = (name: string) => () => (windows.name === name ? windows.leave() : windows.open(name));
  return html`<div class="bar" slot="bar" part="bar">
    <h2 part="title">${game.text('title')}</h2>
    <button class="button unseen" @click=${readBoard}>${game.text('readBoard')}</button>
    ${tool(game.text('howToPlay'), ICONS.help, toggle('help'))}
    ${tool(game.text('settings'), ICONS.settings, toggle('settings'))}
    ${tool(game.text('sound'), hasSound ? ICONS.soundOn : ICONS.soundOff, () => preferences.set('sound', !hasSound), hasSound)}
    ${tool(game.text('pause'), isPaused ? ICONS.resume : ICONS.pause, () => (isPaused ? game.resume() : game.pause()), isPaused, !game.isUnderWay)}
  </div>`;
}

function card(title: string, text: string, buttons: Content, role = 'group'): TemplateResult {
  return html`<div class="card" part="window" role=${role} aria-label=${title}>
    <h3>${title}</h3>
    ${text && html`<p>${text}</p>`}
    <div class="row">${buttons}</div>
  </div>`;
}

function pane(
  game: GameController,
  title: string,
  content: Content,
  footer: Content = nothing,
): TemplateResult {
  return html`<dialog open part="window" aria-label=${title}>
    <h3>${title}</h3>
    ${tool(game.text('close'), ICONS.close, () => game.windows.leave())}
    <div class="content" tabindex="0" role="group" aria-label=${title} data-focus>${content}</div>
    ${footer}
  </dialog>`;
}

/** Whatever stands in the stage's place. */
function cover(game: GameController, screens: Screens): TemplateResult | undefined {
  const { windows, error } = game;
  const note = game.trouble ? html`<p>${game.text(game.trouble)}</p>` : nothing;
  if (error)
    return card(
      error.title,
      error.text,
      error.retry ? button(game.text('tryAgain'), error.retry, { kind: 'main', focus: true }) : nothing,
      'alert',
    );
  if (windows.pending) {
    const answers = [
      button(game.text('keepPlaying'), () => windows.answer(false), { kind: 'main', focus: true }),
      button(game.text('quit'), () => windows.answer(true)),
    ];
    return card(game.text('askToQuit'), game.text('askToQuitText'), answers, 'alertdialog');
  }
  if (windows.name === 'help') {
    const rules = game
      .text('help')
      .split('\n')
      .map((rule) => html`<li>${rule}</li>`);
    const start = game.isUnderWay ? nothing : startButton(game, undefined, false);
    return pane(
      game,
      game.text('howToPlay'),
      [
        html`<ul>
          ${rules}
        </ul>`,
        screens.help?.() ?? nothing,
        note,
      ],
      start,
    );
  }
  if (windows.name === 'settings') {
    return pane(game, game.text('settings'), [
      screens.settings(),
      preferenceRadios(game, 'sound'),
      preferenceRadios(game, 'plainFont'),
      note,
    ]);
  }
  if (windows.name)
    return pane(game, game.text(windows.name), screens.windows?.[windows.name]?.() ?? nothing);
  if (!game.isPaused) return undefined;
  return card(game.text('paused'), '', [
    button(game.text('resume'), () => game.resume(), { kind: 'main starts', focus: true }),
    quitButton(game),
  ]);
}

/** Draws a whole game in its frame. */
export function renderGame(game: GameController, screens: Screens): TemplateResult {
  const { voice, windows } = game;
  const covering = cover(game, screens);
  const [notice] = voice.notices;
  const readBoard = (): void => voice.announce(game.isPaused ? game.text('paused') : screens.summary());

  function onKey(event: KeyboardEvent): void {
    // AltGr, which types letters on many keyboards, arrives as Ctrl and Alt together.
    if (event.metaKey || (event.ctrlKey && !event.getModifierState('AltGraph')) || event.isComposing) return;
    if (event.altKey && /^\w$/.test(event.key)) return;
    if (event.key === 'Escape' && (windows.name ?? game.isRunning)) {
      if (windows.name) windows.leave();
      else game.pause();
    } else if (event.key === '?') readBoard();
    else return covering || game.watching ? undefined : screens.onKey?.(event);
    event.preventDefault();
  }

  // The focusable box is not the frame itself, because Tab skips all that is slotted into a tabindex of -1.
  return html`<div
    class="box"
    tabindex="-1"
    role="group"
    aria-label=${game.text('title')}
    @keydown=${onKey}
    @focus=${() => game.focus.moveOn()}
  >
    <arcade-frame
      part="frame"
      ?data-plain=${game.preferences.isOn('plainFont')}
      ?data-watching=${!!game.watching}
      ?data-waiting=${!game.hasFonts}
    >
      ${bar(game, readBoard)}
      <div class="stage" part="stage" ?inert=${!!covering}>${screens.stage}</div>
      ${covering}
      ${notice && html`<p class="notice ${notice.kind}" part="notice" aria-hidden="true"><b>${notice.title}</b> ${notice.text}</p>`}
      <p class="unseen" role="status" aria-live="polite">${voice.announcement}</p>
    </arcade-frame>
  </div>`;
}
