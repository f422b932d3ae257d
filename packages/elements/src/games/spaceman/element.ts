import {
  loadSpaceman,
  SPACEMAN_OPTIONS,
  type OwnWord,
  type Spaceman,
  type SpacemanOptions,
  type SpacemanView,
} from '@orbit-arcade/spaceman-core';
import { html, nothing, type CSSResultGroup, type PropertyDeclarations, type TemplateResult } from 'lit';
import { waitingButton } from '../../chrome/controls.js';
import {
  chromeStyles,
  GameElement,
  hostGame,
  optionProperties,
  type MoveResultOf,
} from '../../host/index.js';
import { slotted } from '../../chrome/slots.js';
import { Typing } from '../../chrome/typing.js';
import { tableStyles } from '../../design/styles/table.js';
import type { Messages } from '../../host/game-element.js';
import { Lazy } from '../../host/lazy.js';
import { Meaning } from '../../host/meaning.js';
import { sentences } from '../../i18n/format.js';
import { asWord } from '../../i18n/game-words.js';
import type { OptionProperties } from '../../input/attributes.js';
import type { Board } from './board/board.js';
import { capital, summary, topicText, type SpacemanContext } from './board/descriptions.js';
import { guessingExamples } from './board/examples.js';
import { decidedCue, letterCue, sceneCue } from './cues.js';
import { keyStyles } from './key-styles.js';
import { messages } from './messages/en.js';
import { texts, type MessageName } from './messages/index.js';
import { palette } from './palette.js';
import { reportStyles } from './report-styles.js';
import { artStyles } from './scene/art-styles.js';
import { sceneOf } from './scene-of.js';
import { settings } from './settings.js';
import { sounds } from './sounds.js';
import type { SpellingMessageName } from './spelling/messages/index.js';
import type { Spelling } from './spelling/index.js';
import { stageStyles } from './stage-styles.js';
import { countsWins, stage, verdictOf } from './template.js';

/** Every text of the game, by name. */
export type SpacemanMessages = Messages<SpellingMessageName>;

/**
 * Guess the word one letter at a time, or spell it, to launch the rocket.
 *
 * @tag spaceman-game
 * @csspart scene - The launch site.
 * @csspart word - The blanks, or the word to spell.
 * @csspart attempt - The field in which a word is spelled.
 * @csspart key - A letter key.
 */
export class SpacemanGame extends GameElement<Spaceman> implements OptionProperties<typeof SPACEMAN_OPTIONS> {
  static override styles: CSSResultGroup = [
    chromeStyles,
    palette,
    tableStyles,
    stageStyles,
    keyStyles,
    artStyles,
    reportStyles,
  ];
  static override properties: PropertyDeclarations = optionProperties(SPACEMAN_OPTIONS);

  /** `guess` letters, `spell` whole words, or write each once in a `test`. */
  declare task: SpacemanOptions['task'];
  /** How a word to spell is given: `look`, `listen` or `clue`. */
  declare cue: SpacemanOptions['cue'];
  /** Whether capitals count in spelling: `ignore` or `count`. */
  declare capitals: SpacemanOptions['capitals'];
  /** With `tiles`, for early readers, a word is built from its letters. */
  declare input: SpacemanOptions['input'];
  /** With `listed`, your words come in their order. */
  declare order: SpacemanOptions['order'];
  /** Which pool the words come from. */
  declare difficulty: SpacemanOptions['difficulty'] | undefined;
  /** Letters in a word: 4 to 10, or `any`. */
  declare length: SpacemanOptions['length'] | undefined;
  /** Time for each word: 10 to 600, or `none`. */
  declare seconds: SpacemanOptions['seconds'] | undefined;
  /** Words in a game: 1 to 200, or `streak`. */
  declare rounds: SpacemanOptions['rounds'] | undefined;
  /** Your own list of up to 200 words. */
  declare words: readonly (string | OwnWord)[] | string | undefined;
  /** What your words have in common. The player may ask for it, and is told at the end. */
  declare topic: string | undefined;
  /** The language of your list, such as `es`. */
  declare language: string | undefined;
  /** The language of its clues, for speaking them. */
  declare clueLanguage: string | undefined;
  /** Replaces any text. */
  declare messages: SpacemanMessages | undefined;

  /** The engine reads these. They are large, so they are fetched only for a game whose clues they are. */
  readonly #meanings = new Map<string, string>();
  readonly #game: SpacemanContext = hostGame(this, {
    load: ({ edition }) => loadSpaceman({ edition, meanings: this.#meanings }),
    sounds,
    options: SPACEMAN_OPTIONS,
    dailies: () => import('./dailies.js'),

    texts: {
      ...texts,
      variant: () => (slotted(this, 'art') ? 'hostsArt' : undefined),
      inFront: () => this.#spelling?.language,
    },
    summary: () => this.#summary,
    onReset: () => this.#onReset(),
    lastMove: () => this.#spelling?.handIn(),
    onQuit: (mode) => this.#game.winningRun.end(mode),
    onPlay: () => this.#onPlay(),
    onStep: (step) => this.#onStep(step),
    onKey: (event, target) => this.#onKey(event, target),
  });
  readonly #typing = new Typing((letter) => this.#game.dispatch({ type: 'guess', letter }));
  readonly #meaning = new Meaning(this, this.#game);
  readonly #lazySpelling = new Lazy(this, async () => {
    const { Spelling } = await import('./spelling/index.js');
    const spelling = new Spelling(this, this.#game);
    await spelling.language.loaded;
    return spelling;
  });
  readonly #lazyMeanings = new Lazy(this, async () => {
    const { loadMeanings } = await import('@orbit-arcade/words/definitions');
    for (const [word, meaning] of await loadMeanings()) this.#meanings.set(word, meaning);
    this.#game.forgetView();
    return this.#meanings;
  });
  #says: Board['says'];

  /** Whichever part a game of spelling is still waiting for. */
  get #awaited(): Lazy<object> | undefined {
    const { options, wordsLanguage } = this.#game;
    if (!options?.task) return undefined;
    const needsMeanings = options.cue && !options.words && wordsLanguage === 'en';
    // Asking for a part begins to fetch it, so both are asked for, and come side by side.
    const hasSpelling = !!this.#lazySpelling.part;
    const hasMeanings = !needsMeanings || !!this.#lazyMeanings.part;
    if (!hasSpelling) return this.#lazySpelling;
    return hasMeanings ? undefined : this.#lazyMeanings;
  }

  get #spelling(): Spelling | undefined {
    return this.#game.options?.task ? this.#lazySpelling.part : undefined;
  }

  get #summary(): string {
    const [game, spelling] = [this.#game, this.#spelling];
    return spelling?.summary() ?? summary(game, (outcome) => verdictOf({ game, spelling }, outcome).headline);
  }

  protected override render(): TemplateResult {
    const game = this.#game;
    const board = {
      game,
      typing: this.#typing,
      meaning: this.#meaning,
      meanings: this.#meanings,
      says: this.#says,
      spelling: this.#spelling,
    };
    const awaited = this.#awaited;
    return game.ui.frame({
      stage: stage(board, awaited && this.#waitFor(awaited)),
      examples: () => board.spelling?.examples() ?? guessingExamples(game),
      help: () => board.spelling?.help() ?? nothing,
      settings: () => [settings(game), board.spelling?.settings() ?? nothing],
    });
  }

  #waitFor(lazy: Lazy<object>): TemplateResult {
    const game = this.#game;
    if (!lazy.hasFailed) return html`<p>${game.text('loading')}</p>`;
    return html`<p role="alert">${game.text('loadFailedText')}</p>
      ${waitingButton(game.text('tryAgain'), () => lazy.load())}`;
  }

  /** A quick Enter may come before Next word has been drawn. */
  #onKey(event: KeyboardEvent, target: Element): void {
    const game = this.#game;
    const leadsOn = event.key === 'Enter' && target.matches('.key, :not(button)');
    if (leadsOn && game.view?.phase === 'decided') {
      event.preventDefault();
      game.dispatch({ type: 'next' });
    } else if (game.view?.spelling) this.#spelling?.key(event, target);
    else this.#typing.key(event);
  }

  #onReset(): void {
    this.#says = undefined;
    this.#meaning.word = undefined;
    // The printed page holds the answers, so it must not outlive its game.
    this.shadowRoot?.querySelector('iframe')?.remove();
  }

  #onPlay(): void {
    const game = this.#game;
    if (game.view?.phase !== 'guessing') return;
    this.#says = undefined;
    // A word to spell is announced once it is known how it will be given.
    game.cues.give({ say: game.view.spelling ? '' : this.#summary, interrupts: true });
    game.cues.whenAnswered(() => game.ui.moveFocus());
  }

  /** A step's first event is its cause. Any others only say what became of the word. */
  #onStep(step: MoveResultOf<Spaceman>): void {
    const game = this.#game;
    const { view } = game;
    const { events, refused } = step;
    const [event] = events;
    if (!view) return;
    const isNewWord = events.some(({ type }) => type === 'new-word');
    if (step.action && (isNewWord || view.phase === 'decided')) game.cues.answerFirst();
    if (isNewWord) this.#onPlay();
    if (events.some(({ type }) => type === 'copy')) game.cues.give(sceneCue(sceneOf(game, view)));
    if (event && view.answer)
      this.#onDecided(
        view,
        events.some(({ type }) => type === 'time-up'),
      );
    else if (event?.type === 'topic') this.#onTopic(view);
    else if (view.spelling) this.#says = this.#spelling?.answerStep(step, view) ?? this.#says;
    else if (event && 'letter' in event) this.#onLetter(view, event.type, event.letter);
    else if (refused && refused in messages) {
      this.#says = { text: game.text(refused as MessageName), tone: '' };
      game.cues.give({ say: this.#says.text });
    }
  }

  #onLetter(view: SpacemanView, type: 'hit' | 'miss' | 'hint', letter: string): void {
    const game = this.#game;
    const tone = type === 'miss' ? 'miss' : 'hit';
    const text = game.text(type === 'hint' ? 'hinted' : type, {
      letter: asWord(capital(letter, view.language)),
    });
    this.#says = { text, tone, letter };
    game.cues.give(letterCue(game, view, type, text));
  }

  /** Its button has gone, and has taken the focus with it. */
  #onTopic(view: SpacemanView): void {
    this.#game.cues.give({ say: topicText(this.#game, view) });
    this.#game.ui.moveFocus();
  }

  #onDecided(view: SpacemanView, isTimeUp: boolean): void {
    const game = this.#game;
    this.#says = isTimeUp ? { text: game.text('timeUp'), tone: 'miss' } : undefined;
    if (countsWins(game)) game.winningRun.add(view.result === 'won');
    if (isTimeUp) game.ui.settle();
    const say = sentences(this.#says?.text, this.#summary);
    game.cues.give(view.spelling?.isCopying ? { say, sound: 'hit' } : decidedCue(sceneOf(game, view), say));
    game.cues.whenAnswered(() => game.ui.moveFocus());
  }
}
