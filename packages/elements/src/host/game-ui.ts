import type { TemplateResult } from 'lit';
import { noticePlace } from '../chrome/bar.js';
import type { ChromeGame } from '../chrome/chrome-game.js';
import { bestFigure, startButtons, variationButton } from '../chrome/controls.js';
import { renderGame, type Screens } from '../chrome/layout.js';
import { resultsScreen, type Results } from '../chrome/results.js';
import { allOptionRadios, preferenceRadios, settingButton, type Labeller } from '../chrome/settings.js';
import { Windows } from '../chrome/windows.js';
import type { Content } from '../design/content.js';
import type { Variation } from '../lifecycle/state.js';

/** The box around a game, and the ready-made parts that go in it. */
export interface GameUi {
  /** @internal The element's shadow root. */
  readonly root: () => ShadowRoot;
  /** @internal */
  readonly redraw: () => void;
  /** After the next drawing, moves the focus to the control that is marked `data-focus`. */
  readonly moveFocus: () => void;
  /** Has the stage ignore presses for a moment, because its controls have changed under the player's fingers. */
  readonly settle: () => void;
  /** @internal */
  readonly windows: Pick<Windows, 'name' | 'isUnasked' | 'open' | 'leave'>;

  /** The whole box, around the game's own screens. An element's `render` returns it. */
  readonly frame: (screens: Screens) => TemplateResult;
  /** The start screen's buttons. */
  readonly startButtons: (others?: Content) => Content;
  /** Says how an option is set, and opens Settings. */
  readonly settingButton: (name: string) => Content;
  readonly results: (results: Results) => Content;
  /** @internal Starts a lesson, or a game of practice. */
  readonly variationButton: (label: string, variation: Variation) => Content;
  readonly bestFigure: () => Content;
  /** @internal */
  readonly noticePlace: (beneath?: Content) => Content;

  /** @internal */
  readonly allOptionRadios: (labeller?: Labeller) => Content;
  /** @internal */
  readonly preferenceRadios: (name: string) => Content;
}

export function createGameUi(game: ChromeGame, settle: () => void): GameUi {
  const { host, focus, windows } = game;
  return {
    root: () => host.renderRoot as ShadowRoot,
    redraw: () => host.requestUpdate(),
    moveFocus: () => focus.moveOn(),
    settle,
    windows,
    frame: (screens) => renderGame(game, screens),
    startButtons: (others) => startButtons(game, others),
    settingButton: (name) => settingButton(game, name),
    results: (results) => resultsScreen(game, results),
    variationButton: (label, variation) => variationButton(game, label, variation),
    bestFigure: () => bestFigure(game),
    noticePlace: (beneath) => noticePlace(game, beneath),

    allOptionRadios: (labeller) => allOptionRadios(game, labeller),
    preferenceRadios: (name) => preferenceRadios(game, name),
  };
}
