import { html, nothing, type TemplateResult } from 'lit';
import type { Failure } from '../life/life.js';
import type { GameController } from './controller.js';
import { button, icon, quitButton, startButton, type Content } from './controls.js';
import { preferenceRadios } from './settings.js';

/** What a game draws. The rest of the box is the same for all. */
export interface Screens {
  readonly stage: TemplateResult;
  readonly settings: () => Content;
  /** Goes under the rules in How to play. */
  readonly help?: () => Content;
  /** The game's own windows. Each one's title is the message of its name. */
  readonly windows?: Readonly<Record<string, () => Content>>;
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
  { pressed, off = false }: { pressed?: boolean; off?: boolean } = {},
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

function bar(game: GameController): TemplateResult {
  const { windows, preferences, isPaused } = game;
  const hasSound = preferences.isOn('sound');
  const toggle = (name: string) => () => (windows.name === name ? windows.leave() : windows.open(name));
  const togglePause = (): void => (isPaused ? game.resume() : game.pause());
  return html`<div class="bar" slot="bar" part="bar">
    <h2 part="title">${game.text('title')}</h2>
    <button class="button unseen" @click=${() => game.readBoard()}>${game.text('readBoard')}</button>
    ${tool(game.text('howToPlay'), ICONS.help, toggle('help'))}
    ${tool(game.text('settings'), ICONS.settings, toggle('settings'))}
    ${tool(game.text('sound'), hasSound ? ICONS.soundOn : ICONS.soundOff, () => preferences.set('sound', !hasSound), { pressed: hasSound })}
    ${tool(game.text('pause'), isPaused ? ICONS.resume : ICONS.pause, togglePause, { pressed: isPaused, off: !game.isUnderWay })}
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

function failureCard(game: GameController, failure: Failure): TemplateResult {
  const { title, text, retry } = game.presenter.describe(failure);
  const again = retry ? button(game.text('tryAgain'), retry, { kind: 'main starts', focus: true }) : nothing;
  return card(title, text, again, 'alert');
}

function questionCard(game: GameController): TemplateResult {
  const { windows } = game;
  const answers = [
    button(game.text('keepPlaying'), () => windows.leave(), { kind: 'main', focus: true }),
    button(game.text('quit'), () => windows.agreeToQuit(), { kind: 'destroys' }),
  ];
  const why = game.text(windows.question?.change ? 'askToQuitText' : 'quitWarning');
  return card(game.text('askToQuit'), why, answers, 'alertdialog');
}

function pausedCard(game: GameController): TemplateResult {
  return card(game.text('paused'), game.presenter.isFromElsewhere ? game.text('playedElsewhere') : '', [
    button(game.text('resume'), () => game.resume(), { kind: 'main starts', focus: true }),
    quitButton(game),
  ]);
}

function troubleNote(game: GameController): Content {
  return game.trouble ? html`<p>${game.text(game.trouble)}</p>` : nothing;
}

function helpPane(game: GameController, screens: Screens): TemplateResult {
  const rules = game.text('help').split('\n');
  const list = html`<ul>
    ${rules.map((rule) => html`<li>${rule}</li>`)}
  </ul>`;
  const start = game.isUnderWay ? nothing : startButton(game, undefined, false);
  return pane(game, game.text('howToPlay'), [list, screens.help?.() ?? nothing, troubleNote(game)], start);
}

function settingsPane(game: GameController, screens: Screens): TemplateResult {
  return pane(game, game.text('settings'), [
    screens.settings(),
    preferenceRadios(game, 'sound'),
    preferenceRadios(game, 'plainFont'),
    troubleNote(game),
  ]);
}

/** Whatever stands in the stage's place. */
function cover(game: GameController, screens: Screens): Content {
  const { life, windows } = game;
  if (life.phase === 'failed') return failureCard(game, life.failure);
  if (windows.question) return questionCard(game);
  if (windows.name === 'help') return helpPane(game, screens);
  if (windows.name === 'settings') return settingsPane(game, screens);
  if (windows.name)
    return pane(game, game.text(windows.name), screens.windows?.[windows.name]?.() ?? nothing);
  return game.isPaused ? pausedCard(game) : nothing;
}

function notice({ announcer }: GameController): Content {
  const [shown] = announcer.notices;
  if (!shown) return nothing;
  return html`<p class="notice ${shown.isGood ? 'good' : ''}" part="notice" aria-hidden="true">
    <b>${shown.title}</b> ${shown.text}
  </p>`;
}

/** Draws a whole game in its frame. */
export function renderGame(game: GameController, screens: Screens): TemplateResult {
  // The focusable box is not the frame itself, because Tab skips all that is slotted into a tabindex of -1.
  return html`<div
    class="box"
    tabindex="-1"
    role="group"
    aria-label=${game.text('title')}
    @focus=${() => game.focus.moveOn()}
  >
    <arcade-frame
      part="frame"
      ?data-plain=${game.preferences.isOn('plainFont')}
      ?data-watching=${game.isWatching}
      ?data-waiting=${!game.firstPaint.hasFonts}
    >
      ${bar(game)}
      <div class="stage" part="stage" ?inert=${game.isCovered}>${screens.stage}</div>
      ${cover(game, screens)} ${notice(game)}
      <p class="unseen" role="status" aria-live="polite">${game.announcer.announcement}</p>
    </arcade-frame>
  </div>`;
}
