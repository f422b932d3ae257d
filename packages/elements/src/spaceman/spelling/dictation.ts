import type { SpacemanView } from '@orbit-arcade/spaceman-core';
import { languageOfWords, type Controller } from '../speech.js';
import { findVoice, speak } from './voice.js';

/** Says the word and then its clue, if the device has a voice for them. */
export class Dictation {
  readonly #game: Controller;
  /** The voice for the word on show. It is looked for afresh at each word. */
  #voice: SpeechSynthesisVoice | 'none' | undefined;
  #isSpeaking = false;

  constructor(game: Controller) {
    this.#game = game;
  }

  /** How the word is really given: with no voice, one to listen to is looked at. */
  cueOf({ spelling }: SpacemanView): 'look' | 'listen' | 'clue' | undefined {
    return spelling?.cue === 'listen' && this.#voice === 'none' ? 'look' : spelling?.cue;
  }

  async findVoice(): Promise<void> {
    this.#voice = (await findVoice(languageOfWords(this.#game))) ?? 'none';
  }

  say(): void {
    const { view, host } = this.#game;
    const word = view?.spelling?.prompt;
    if (!word || typeof this.#voice !== 'object') return;
    this.#isSpeaking = true;
    // The word is spoken anyway, so any blank that it has left in its clue is filled in.
    const clue = view.clue?.replaceAll('___', () => word);
    speak(this.#voice, clue ? [word, clue] : [word], () => {
      this.#voice = 'none';
      host.requestUpdate();
    });
  }

  /** Speech is shared with the host's page, so it is stopped only if it may be ours. */
  hush(): void {
    if (this.#isSpeaking) speechSynthesis.cancel();
    this.#isSpeaking = false;
  }
}
