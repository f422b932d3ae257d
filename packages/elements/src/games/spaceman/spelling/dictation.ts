import { BLANKS, languageOfClue } from '../board/clue.js';
import type { SpacemanContext } from '../board/descriptions.js';
import { listVoices, rankVoices } from './voices.js';

const RATE = 0.85;
/** Speech that was cut short, or that the browser wants a tap for, is no fault of the voice. */
const HARMLESS_ERRORS = ['canceled', 'interrupted', 'not-allowed'];

/** Says the word and then its clue, each in its own language. A word that cannot be said is shown. */
export class Dictation {
  readonly #game: SpacemanContext;
  /** `undefined` until the device has listed them. */
  #voices: readonly SpeechSynthesisVoice[] | undefined;
  /** The names of the voices that have failed to speak. */
  readonly #broken = new Set<string>();
  #isSpeaking = false;

  constructor(game: SpacemanContext) {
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

  say(): void {
    const game = this.#game;
    const { view } = game;
    const word = view?.spelling?.prompt;
    if (!word || !this.hasListedVoices || view.spelling.cue !== 'listen') return;
    if (!this.voiceFor(view.language)) return game.dispatch({ type: 'show' });

    this.#takeOverSpeech();
    // If this voice fails, the next is tried.
    this.#speak(word, view.language, () => game.view?.round === view.round && this.say());
    // The word has been said anyway, so a sentence is said whole.
    if (view.clue)
      this.#speak(
        view.clue.replace(BLANKS, () => word),
        languageOfClue(game, view),
      );
  }

  /** Speech is shared with the host's page, so it is stopped only if it may be ours. */
  hush(): void {
    if (this.#isSpeaking) speechSynthesis.cancel();
    this.#isSpeaking = false;
  }

  #takeOverSpeech(): void {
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
