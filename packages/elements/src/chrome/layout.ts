import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../design/button.js';
import { sheetHead } from '../design/card.js';
import type { Content } from '../design/content.js';
import { withWords } from '../i18n/game-words.js';
import type { GameError } from '../lifecycle/state.js';
import { bar, longNotice } from './bar.js';
import type { ChromeGame } from './chrome-game.js';
import { quitButton, startButton } from './controls.js';
import { allOptionRadios, preferenceRadios } from './settings.js';

/** What a game draws. The rest of the box is the same for all. */
export interface Screens {
  readonly stage: TemplateResult;
  /** @internal Whether the stage has a `noticePlace` now. If not, the bar does. */
  readonly showsNotices?: boolean;
  /** The default is a radio group for each option that the player may choose. */
  readonly settings?: () => Content;
  /** Pictures for How to play, by the line of the `help` text that each one shows. */
  readonly examples?: () => readonly (Content | undefined)[];
  /** @internal Goes under the rules in How to play. */
  readonly help?: () => Content;
  /** @internal The game's own windows. Each one's title is the message of its name. */
  readonly windows?: Readonly<Record<string, () => Content>>;
}

function card(title: string, text: string, buttons: Content, role = 'group'): TemplateResult {
  return html`<div class="card prompt-card stack" part="window" role=${role} aria-label=${title}>
    <h3>${title}</h3>
    ${text && html`<p>${text}</p>`}
    <div class="row">${buttons}</div>
  </div>`;
}

function pane(game: ChromeGame, title: string, content: Content, footer: Content = nothing): TemplateResult {
  return html`<dialog open class="sheet" part="window" aria-label=${title}>
    ${sheetHead(html`<h3>${title}</h3>`, game.text('close'), () => game.windows.leave())}
    <div class="sheet-body stack scrolls" tabindex="0" role="group" aria-label=${title} data-focus>
      ${content}
    </div>
    ${footer}
  </dialog>`;
}

function errorCard(game: ChromeGame, error: GameError): TemplateResult {
  const { title, text, retry } = game.presenter.describe(error);
  const again = retry ? button(game.text('tryAgain'), retry, { kind: 'main starts', focus: true }) : nothing;
  return card(title, text, again, 'alert');
}

function questionCard(game: ChromeGame): TemplateResult {
  const { windows } = game;
  const answers = [
    button(game.text('keepPlaying'), () => windows.leave(), { kind: 'main', focus: true }),
    button(game.text('quit'), () => windows.agreeToQuit(), { kind: 'destroys' }),
  ];
  const why = game.text(windows.question?.change ? 'askToQuitText' : 'quitWarning');
  return card(game.text('askToQuit'), why, answers, 'alertdialog');
}

function pausedCard(game: ChromeGame): TemplateResult {
  const note = game.presenter.isFromElsewhere ? game.text('playedElsewhere') : game.definition.pauseNote?.();
  return card(game.text('paused'), note ?? '', [
    button(game.text('resume'), () => game.resume(), { kind: 'main starts', focus: true }),
    quitButton(game),
  ]);
}

function storageNote(game: ChromeGame): Content {
  return game.storageError ? html`<p>${game.text(game.storageError)}</p>` : nothing;
}

function helpPane(game: ChromeGame, screens: Screens): TemplateResult {
  const rules = game.text('help').split('\n');
  const pictures = screens.examples?.() ?? [];
  const shown = rules.map(
    (rule, line) =>
      pictures[line] &&
      html`<li>
        <div class="example" translate="no" aria-hidden="true">${pictures[line]}</div>
        <p>${rule}</p>
      </li>`,
  );
  const others = rules.filter((_, line) => !pictures[line]).map((rule) => html`<p class="soft">${rule}</p>`);
  const list = html`<ul class="examples">
    ${shown}
  </ul>`;
  const steps = html`<div class="steps">
    ${startButton(game, undefined, false)}${game.daily?.opening()}<slot name="before"></slot>
  </div>`;
  const start = game.isUnderWay || game.isWatching ? nothing : steps;
  return pane(
    game,
    game.text('howToPlay'),
    [list, screens.help?.() ?? nothing, others, storageNote(game)],
    start,
  );
}

function settingsPane(game: ChromeGame, screens: Screens): TemplateResult {
  return pane(game, game.text('settings'), [
    screens.settings?.() ?? allOptionRadios(game),
    preferenceRadios(game, 'sound'),
    preferenceRadios(game, 'plainFont'),
    storageNote(game),
  ]);
}

/** Whatever stands in the stage's place. */
function cover(game: ChromeGame, screens: Screens): Content {
  const { life, windows } = game;
  if (life.phase === 'failed') return errorCard(game, life.error);
  if (game.awaitsDaily) return card(game.text('loading'), '', nothing);
  if (windows.question) return questionCard(game);
  if (windows.name === 'help') return helpPane(game, screens);
  if (windows.name === 'settings') return settingsPane(game, screens);
  if (windows.name)
    return pane(game, game.text(windows.name), screens.windows?.[windows.name]?.() ?? nothing);
  return game.isPaused ? pausedCard(game) : nothing;
}

/** Draws a whole game in its frame. */
export function renderGame(game: ChromeGame, screens: Screens): TemplateResult {
  const announcement = withWords(game.announcer.announcement, game.wordsLanguage);
  // The focusable box is not the frame itself, because Tab skips all that is slotted into a tabindex of -1.
  return html`<div
      class="box"
      lang=${game.host.messages ? nothing : game.language.shown}
      tabindex="-1"
      role="group"
      aria-label=${game.text('title')}
      @focus=${() => game.focus.moveOn()}
    >
      <arcade-frame
        part="frame"
        data-theme=${game.appearance.theme}
        data-input=${game.appearance.input}
        ?data-plain=${game.preferences.isOn('plainFont')}
        ?data-watching=${game.isWatching}
        ?data-waiting=${!game.firstPaint.hasFonts}
      >
        ${game.cues.afterAnswer(() => bar(game, !screens.showsNotices || game.isCovered))} ${longNotice(game)}
        <div class="stage" part="stage" ?inert=${game.isCovered}>${screens.stage}</div>
        ${cover(game, screens)}
        <div class="effects" aria-hidden="true"></div>
        <p class="unseen" role="status" aria-live="polite">${announcement}</p>
      </arcade-frame>
    </div>
    <div class="usual-size"></div>`;
}
