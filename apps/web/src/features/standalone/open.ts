import { isTooOld, TOO_OLD } from '@orbit-arcade/elements/browser';
import { createGameElement, setUpGame, type GameElement } from '../../game-host/game-element.js';
import { brandOf, paint, setTitle } from '../../game-host/look.js';
import type { GameEngine } from '../../games/contract/engine.js';
import { Platform } from '../scorm/platform.js';
import { Reporter, type Assignment } from '../scorm/reporter.js';
import { readContents } from './contents.js';

async function connectToPlatform(assignment: Assignment, element: GameElement): Promise<void> {
  const status = document.createElement('p');
  status.setAttribute('role', 'status');
  element.after(status);
  const show = (text: string): void => {
    // A screen reader reads the line again whenever it is written.
    if (text !== status.textContent) status.textContent = text;
  };

  const platform = Platform.find(window);
  const earlier = platform?.open();
  if (platform && earlier) await new Reporter(assignment, element, platform, show).begin(earlier);
  else show(platform ? assignment.texts.notOpened : assignment.texts.noPlatform);
}

/** Puts the file's game in the place of the sentence that shows when no script runs. */
export async function openGame(id: string, { load, ...marking }: GameEngine): Promise<void> {
  const { edition, options, look, scorm } = readContents();
  const main = document.querySelector('main') as HTMLElement;
  if (isTooOld()) {
    main.replaceChildren(TOO_OLD);
    return;
  }

  const element = createGameElement(id);
  // A package's game is kept by its platform alone, so that a pupil on a shared computer never gets another's game.
  setUpGame(element, { options, edition, ...(scorm && { storage: 'none' }) });
  element.theme = look.theme;
  paint(element, brandOf(look));
  setTitle(element, look.title);
  main.replaceChildren(element);
  if (scorm) {
    // Nothing may be played until the pupil's place is back, and moves are being reported.
    element.inert = true;
    await connectToPlatform({ ...scorm, game: await load({ edition }), options, ...marking }, element);
    element.inert = false;
  }
  element.focus();
}
