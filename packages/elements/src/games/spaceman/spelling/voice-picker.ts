import { html, nothing } from 'lit';
import { button, type Content } from '../../../host/index.js';
import { menu } from '../../../design/field.js';
import type { Dictation } from './dictation.js';
import type { SpellingContext } from './messages/index.js';

/** For Settings: the voices for the words, each of which speaks as it is picked. */
export function voicePicker(game: SpellingContext, dictation: Dictation): Content {
  const { options } = game;
  if (!options || (options.cue !== 'listen' && !options.input)) return nothing;
  if (!dictation.hasListedVoices) {
    void dictation.listVoices();
    return nothing;
  }
  const language = options.words ? options.language : game.wordsLanguage;
  const chosen = dictation.voiceFor(language);
  if (!chosen) return options.cue === 'listen' ? html`<p>${game.text('noVoices')}</p>` : nothing;

  function pick(name: string): void {
    dictation.choose(language, name);
    dictation.saySample(language);
  }
  const names = dictation.voicesFor(language).map(({ name }) => [name, name] as const);
  return html`<div class="voices">
    ${menu(game.text('voice'), names, chosen.name, pick)}
    ${button(game.text('tryVoice'), () => dictation.saySample(language))}
  </div>`;
}
