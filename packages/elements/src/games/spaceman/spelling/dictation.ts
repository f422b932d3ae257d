import type { SpacemanView } from '@orbit-arcade/spaceman-core';
import { BLANKS, languageOfClue } from '../board/clue.js';
import { listVoices, rankVoices } from '../../../browser/voices.js';
import type { SpellingContext } from './messages/index.js';

const RATE = 0.85;
/** Speech that was cut short, or that the browser wants a tap for, is no fault of the voice. */
const HARMLESS_ERRORS = ['canceled', 'interrupted', 'not-allowed'];

/** Says the word and then its clue, each in its own language. A word that cannot be said is shown. */
export class Dictation {
  readonly #game: SpellingContext;
  /** `undefined` until the device has listed them. */
  #voices: readonly SpeechSynthesisVoice[] | undefined;
  /** The names of the voices that have failed to speak. */
  readonly #broken = new Set<string>();
  #isSpeaking = false;

  constructor(game: SpellingContext) {
    this.#game = game;
  }

  get hasListedVoices(): boolean {
    return this.#voices !== undefined;
  }

  /** They are listed afresh for each word, since a device may gain or lose one. */
  async listVoices(): Promise<void> {
    this.#voices = await listVoices();
    this.#broken.clear();
    this.#game.ui.redraw();
  }

  /** The best first. */
  voicesFor(language: string): SpeechSynthesisVoice[] {
    return rankVoices(this.#voices ?? [], language).filter(({ name }) => !this.#broken.has(name));
  }

  /** The player's choice, or else the best. */
  voiceFor(language: string): SpeechSynthesisVoice | undefined {
    const chosen = this.#game.preferences.chosenName(`voice/${language}`);
    const voices = this.voicesFor(language);
    return voices.find(({ name }) => name === chosen) ?? voices[0];
  }

  choose(language: string, name: string): void {
    this.#game.preferences.set(`voice/${language}`, name);
  }

  /** Numbers are read in any voice's language, and give no word away. */
  saySample(language: string): void {
    this.#takeOverSpeech();
    this.#speak('1, 2, 3, 4, 5', language);
  }

  /** Gives the word by ear, if that is its cue. */
  dictate(): void {
    const { view } = this.#game;
    if (view?.spelling?.cue !== 'listen' || !this.hasListedVoices) return;
    if (!this.voiceFor(view.language)) return this.#game.dispatch({ type: 'show' });
    this.#takeOverSpeech();
    // If this voice fails, the next is tried.
    this.#sayWord(view, () => this.#game.view?.round === view.round && this.dictate());
  }

  /** For an early reader, who hears a word that is on show too. One that is given by its clue stays unsaid. */
  readOut(): void {
    const { view } = this.#game;
    if (view?.spelling?.cue === 'listen') return this.dictate();
    this.#takeOverSpeech();
    if (view) this.#sayWord(view);
  }

  /** Says what to do, in the language of the game's texts: at once, or `after` what is being said. */
  instruct(text: string, { after = false } = {}): void {
    if (!after) this.#takeOverSpeech();
    this.#speak(text, this.#game.language.shown);
  }

  /** Says the word alone, after what is being said. */
  repeatWord(): void {
    const { view } = this.#game;
    if (view?.spelling?.prompt) this.#speak(view.spelling.prompt, view.language);
  }

  /** The word has been said anyway, so its sentence is said whole. */
  #sayWord(view: SpacemanView, onError?: () => void): void {
    const word = view.spelling?.prompt;
    if (word) this.#speak(word, view.language, onError);
    if (view.clue)
      this.#speak(
        view.clue.replace(BLANKS, () => word ?? '…'),
        languageOfClue(this.#game, view),
      );
  }

  /** Speech is shared with the host's page, so it is stopped only if it may be ours. */
  hush(): void {
    if (this.#isSpeaking) speechSynthesis.cancel();
    this.#isSpeaking = false;
  }

  #takeOverSpeech(): void {
    if (!this.#voices?.length) return;
    speechSynthesis.cancel();
    this.#isSpeaking = true;
  }

  /** A text in a language that has no voice is left unsaid. */
  #speak(text: string, language: string, onError?: () => void): void {
    const voice = this.voiceFor(language);
    if (!voice) return;
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
      voice,
      lang: voice.lang,
      rate: RATE,
    });
    utterance.onerror = ({ error }) => {
      if (HARMLESS_ERRORS.includes(error) || !onError) return;
      this.#broken.add(voice.name);
      onError();
    };
    speechSynthesis.speak(utterance);
  }
}
