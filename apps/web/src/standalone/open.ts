import { isTooOld, TOO_OLD } from '@orbit-arcade/elements/browser';
import type { Game, LoadOptions } from '@orbit-arcade/game-kit';
import { setUpGame, type GameElement } from '../game-element.js';
import type { Grading } from '../scorm/grading.js';
import { Lesson, type Course } from '../scorm/lesson.js';
import { Platform } from '../scorm/platform.js';
import { readContents } from './contents.js';

async function teach(course: Course, element: GameElement): Promise<void> {
  const status = document.createElement('p');
  status.setAttribute('role', 'status');
  element.after(status);
  const show = (text: string): void => {
    // A screen reader reads the line again whenever it is written.
    if (text !== status.textContent) status.textContent = text;
  };

  const platform = Platform.find(window);
  if (!platform) show(course.texts.noPlatform);
  else if (!platform.open()) show(course.texts.notOpened);
  else await new Lesson(course, element, platform, show).begin();
}

/** Puts the file's game in the place of the sentence that shows when no script runs. */
export async function openGame(
  Element: new () => GameElement,
  load: (options: LoadOptions) => Game | Promise<Game>,
  grading: Grading,
): Promise<void> {
  const { edition, options, lesson: setUp } = readContents();
  const main = document.querySelector('main') as HTMLElement;
  if (isTooOld()) {
    main.replaceChildren(TOO_OLD);
    return;
  }

  const element = new Element();
  // A lesson is kept by its platform alone, so that a pupil on a shared computer never gets another's game.
  setUpGame(element, { options, edition, ...(setUp && { storage: 'none' }) });
  element.theme = 'auto';
  main.replaceChildren(element);
  if (setUp) await teach({ ...setUp, game: await load({ edition }), options, grading }, element);
  element.focus();
}
