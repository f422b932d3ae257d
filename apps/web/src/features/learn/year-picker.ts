import { card, choices } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import { reopen } from '../../lib/current-link.js';
import { randomId } from '../../lib/random-id.js';
import { leaveFor, siteUrl } from '../../lib/site-url.js';
import { LONGEST_PROFILE_NAME, playAs, saveProfile } from '../../services/storage/profiles.js';
import { Panel, valueOf } from '../../ui/panel.js';
import {
  agesOf,
  fetchCourse,
  listsOfYear,
  usualSpelling,
  YEARS,
  type Spelling,
} from '../word-lists/course.js';
import { childPath, coursePath } from './links.js';
import { learnText } from './messages/index.js';

/** Children of up to seven begin with tiles. */
const LAST_EARLY_YEAR = 2;
/** Dolch's lists end here. */
const LAST_AMERICAN_YEAR = 4;

function nameOfYear(year: number, spelling: Spelling): string {
  if (spelling === 'en-gb') return learnText.year({ year });
  return year === 1 ? learnText.kindergarten : learnText.grade({ grade: year - 1 });
}

/** Makes a child's profile from one tap, and leads straight to their first list. */
export class YearPicker extends Panel {
  readonly #asksName: boolean;
  readonly #earlierGames: () => readonly string[];
  readonly #id = randomId();
  #spelling = usualSpelling();
  #name = '';

  /** `earlierGames` are the ids of games that have been played with no profile, and are to be this child's. */
  constructor(asksName: boolean, earlierGames: () => readonly string[]) {
    super();
    this.#asksName = asksName;
    this.#earlierGames = earlierGames;
  }

  async #begin(year: number): Promise<void> {
    const [id, spelling] = [this.#id, this.#spelling];
    const earlierGames = [...this.#earlierGames()];
    const list = listsOfYear(await fetchCourse(), year, spelling)[0]?.id ?? '';
    if (!this.isConnected) return;
    saveProfile({
      id,
      name: this.#name.trim(),
      year,
      spelling,
      list,
      isEarlyReader: year <= LAST_EARLY_YEAR,
      earlierGames,
    });
    playAs(id);
    // Back then leads to the child's page, and not to making another.
    history.replaceState(null, '', siteUrl(childPath(id)));
    await leaveFor(siteUrl(coursePath(list, 'practise', id)));
    reopen();
  }

  protected override render(): TemplateResult {
    const years = YEARS.map(
      (year) =>
        html`<button class="button" @click=${this.onPress(() => this.#begin(year))}>
          ${learnText.age(agesOf(year))} <small>${nameOfYear(year, this.#spelling)}</small>
        </button>`,
    );
    const spellings = [
      ['en-gb', learnText.british],
      ['en-us', learnText.american],
    ] as const;
    const name = html`<label
      >${learnText.name}<input
        maxlength=${LONGEST_PROFILE_NAME}
        autocomplete="off"
        @input=${(event: Event) => (this.#name = valueOf(event))}
    /></label>`;
    return card(
      learnText.howOld,
      html`${this.#asksName ? name : nothing}
        <div class="years">${years}</div>
        ${this.renderStatus()}
        <p class="soft">${this.#earlierGames().length > 0 ? learnText.takesWords : learnText.pitch}</p>
        ${choices(learnText.spelling, spellings, this.#spelling, (spelling) => this.runTask(() => void (this.#spelling = spelling)))}
        ${this.#spelling === 'en-us' ? html`<p class="soft">${learnText.onlyBritish(agesOf(LAST_AMERICAN_YEAR + 1))}</p>` : nothing}`,
    );
  }
}

customElements.define('year-picker', YearPicker);
