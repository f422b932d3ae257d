import { html, nothing } from 'lit';
import { button, type Content } from '../../../chrome/controls.js';
import type { SpacemanContext } from '../board/descriptions.js';
import type { Dictation } from './dictation.js';

/** For Settings: the voices for the words, each of which speaks as it is picked. */
export function voicePicker(game: SpacemanContext, dictation: Dictation): Content {
  const { options } = game;
  if (options?.cue !== 'listen') return nothing;
  if (!dictation.hasListedVoices) {
    void dictation.listVoices();
    return nothing;
  }
  const language = options.words ? options.language : game.wordsLanguage;
  const chosen = dictation.voiceFor(language);
  if (!chosen) return html`<p>${game.text('noVoices')}</p>`;

  function pick({ target }: Event): void {
    dictation.choose(language, (target as HTMLSelectElement).value);
    dictation.saySample(language);
  }
  const choices = dictation
    .voicesFor(language)
    .map(({ name }) => html`<option value=${name} .selected=${name === chosen.name}>${name}</option>`);
  return html`<fieldset class="voices">
    <legend>${game.text('voice')}</legend>
    <select aria-label=${game.text('voice')} translate="no" @change=${pick}>
      ${choices}
    </select>
    ${button(game.text('tryVoice'), () => dictation.saySample(language))}
  </fieldset>`;
}
