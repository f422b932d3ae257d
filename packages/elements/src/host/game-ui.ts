import type { TemplateResult } from 'lit';
import { noticePlace } from '../chrome/bar.js';
import type { ChromeGame } from '../chrome/chrome-game.js';
import { bestFigure, startButtons, variationButton, type Content } from '../chrome/controls.js';
import { renderGame, type Screens } from '../chrome/layout.js';
import { resultButtons, resultsSummary, type Verdict } from '../chrome/results.js';
import { allOptionRadios, optionRadios, preferenceRadios, type Labeller } from '../chrome/settings.js';
import { Windows } from '../chrome/windows.js';
import type { Variation } from '../lifecycle/state.js';

/** The box around a game, and the ready-made parts that go in it. */
export interface GameUi {
  /** The element's shadow root. */
  readonly root: () => ShadowRoot;
  readonly redraw: () => void;
  /** After the next drawing, moves the focus to the control that is marked `data-focus`. */
  readonly moveFocus: () => void;
  /** Has the stage ignore presses for a moment, because its controls have changed under the player's fingers. */
  readonly settle: () => void;
  readonly windows: Pick<Windows, 'name' | 'isUnasked' | 'open' | 'leave'>;

  /** The whole box, around the game's own screens. An element's `render` returns it. */
  readonly frame: (screens: Screens) => TemplateResult;
  /** The start screen's buttons. */
  readonly startButtons: (others?: Content) => Content;
  readonly resultsSummary: (verdict: Verdict) => Content;
  /** The results screen's buttons. `again` is the label of Play again. */
  readonly resultButtons: (others: Content, again?: string) => Content;
  /** Starts a lesson, or a game of practice. */
  readonly variationButton: (label: string, variation: Variation) => Content;
  readonly bestFigure: () => Content;
  readonly noticePlace: (beneath?: Content) => Content;
  readonly optionRadios: (name: string) => Content;
  readonly allOptionRadios: (labeller?: Labeller) => Content;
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
    resultsSummary: (verdict) => resultsSummary(game, verdict),
    resultButtons: (others, again) => resultButtons(game, others, again),
    variationButton: (label, variation) => variationButton(game, label, variation),
    bestFigure: () => bestFigure(game),
    noticePlace: (beneath) => noticePlace(game, beneath),
    optionRadios: (name) => optionRadios(game, name),
    allOptionRadios: (labeller) => allOptionRadios(game, labeller),
    preferenceRadios: (name) => preferenceRadios(game, name),
  };
}
