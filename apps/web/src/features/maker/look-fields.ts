import { button, menu, tickBox, type Choice } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { languageChoices } from '../../game-host/language-menus.js';
import { COLOURS, type Colours, type Look } from '../../game-host/look.js';
import { valueOf } from '../../ui/panel.js';
import { chooseLook, chosenLook } from './chosen-look.js';
import { contrastOf, isLight } from './contrast.js';
import { playgroundText } from './messages/index.js';

/** WCAG's least contrast for text. */
const READABLE = 4.5;

/** Their colours are in the palette, and their pictures in `public/brands/`. */
const SAMPLES = {
  newspaper: { font: 'Georgia, serif', radius: '0px' },
  library: { font: 'Verdana, sans-serif', radius: '24px' },
  festival: { font: 'Consolas, monospace', radius: '6px' },
};

type Sample = keyof typeof SAMPLES;

function coloursOf(sample: Sample): Colours {
  const styles = getComputedStyle(document.documentElement);
  const colour = (name: string): string => styles.getPropertyValue(`--${sample}-${name}`).trim();
  return { background: colour('background'), text: colour('text'), accent: colour('accent') };
}

/** The theme goes with the background, since it colours the pictures, and the buttons' text in older browsers. */
function chooseColours(colours: Colours): void {
  chooseLook({ ...chosenLook.value, theme: isLight(colours.background) ? 'light' : 'dark', colours });
}

function colourFields(colours: Colours): TemplateResult {
  const fields = COLOURS.map(
    (name) =>
      html`<label
        >${playgroundText.colours[name]}<input
          type="color"
          .value=${live(colours[name])}
          @input=${(event: Event) => chooseColours({ ...colours, [name]: valueOf(event) })}
      /></label>`,
  );
  const faint = (['text', 'accent'] as const).filter(
    (name) => contrastOf(colours[name], colours.background) < READABLE,
  );
  return html`<div class="colours">${fields}</div>
    <p class="status" role="status">${faint.map((name) => playgroundText.tooFaint[name]).join(' ')}</p>`;
}

function sampleButtons({ language }: Look): TemplateResult {
  function choose(sample: Sample): void {
    const title = playgroundText.sampleTitles[sample];
    chooseLook({ theme: 'dark', language, ...SAMPLES[sample], title, art: `brands/${sample}.svg` });
    chooseColours(coloursOf(sample));
  }
  const samples = Object.keys(SAMPLES) as Sample[];
  return html`<div class="row" role="group" aria-label=${playgroundText.trySample}>
    ${samples.map((sample) => button(playgroundText.samples[sample], () => choose(sample)))}
    ${button(playgroundText.noBrand, () => chooseLook({ theme: 'dark', language }), { kind: 'quiet' })}
  </div>`;
}

function textField(look: Look, name: 'title' | 'font', placeholder = ''): TemplateResult {
  const onInput = (event: Event): void => chooseLook({ ...look, [name]: valueOf(event) });
  return html`<label
    >${playgroundText[name]}<input
      maxlength="100"
      placeholder=${placeholder}
      .value=${live(look[name] ?? '')}
      @input=${onInput}
  /></label>`;
}

export function lookFields(look: Look): TemplateResult {
  const { theme, colours, language, radius, art } = look;
  const change = (part: Partial<Look>): void => chooseLook({ ...look, ...part });
  const languages: Choice<string | undefined>[] = [
    [undefined, playgroundText.asThePage],
    ...languageChoices(),
  ];
  const radii: Choice<string | undefined>[] = [
    [undefined, playgroundText.usualCorners],
    ...['0px', '6px', '12px', '24px'].map((size) => [size, size] as const),
  ];
  const themes = Object.entries(playgroundText.themes) as Choice<Look['theme']>[];
  const onTick = (isOn: boolean): void =>
    isOn ? chooseColours(coloursOf('library')) : change({ colours: undefined });
  return html`${sampleButtons(look)} ${tickBox(playgroundText.ownColours, !!colours, onTick)}
  ${colours ? colourFields(colours) : menu(playgroundText.theme, themes, theme, (chosen) => change({ theme: chosen }))}
  ${textField(look, 'title')} ${textField(look, 'font', SAMPLES.newspaper.font)}
  ${menu(playgroundText.corners, radii, radius, (chosen) => change({ radius: chosen }))}
  ${art ? tickBox(playgroundText.sampleArt, true, () => change({ art: undefined })) : nothing}
  ${menu(playgroundText.language, languages, language, (chosen) => change({ language: chosen }))}`;
}
