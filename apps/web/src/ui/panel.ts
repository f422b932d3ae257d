import { whileBusy } from '@orbit-arcade/elements/input';
import { html, LitElement, type TemplateResult } from 'lit';
import { messageOf } from '../lib/errors.js';

/** What the field that an event came from holds. */
export function valueOf({ target }: Event): string {
  return (target as HTMLInputElement).value;
}

/** Puts the focus on something that is not a control, so that Tab goes on from there. */
export function focusOn(place: HTMLElement): void {
  place.tabIndex = -1;
  place.focus({ preventScroll: true });
}

/** A piece of a page. It draws in the page's own DOM, under the site's styles, and has a status line. */
export class Panel extends LitElement {
  protected status = '';

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add('panel');
    // One that was behind a tab has heard nothing meanwhile.
    this.requestUpdate();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** Runs a task and redraws. What it returns, or why it failed, becomes the status. */
  protected async runTask(task: () => unknown): Promise<void> {
    try {
      const result = await task();
      this.status = typeof result === 'string' ? result : '';
    } catch (error) {
      this.status = messageOf(error);
    }
    this.requestUpdate();
  }

  /** A button's listener, which attempts a task. The button is busy meanwhile. */
  protected onPress(task: () => unknown): (event: Event) => Promise<void> {
    return ({ currentTarget }) => this.#runFor(currentTarget as HTMLElement, task);
  }

  async #runFor(button: HTMLElement, task: () => unknown): Promise<void> {
    await whileBusy(button, () => this.runTask(task));
    await this.updateComplete;
    // A button that has gone, or is hidden, has taken the focus with it.
    if (!button.offsetParent && [button, document.body].includes(document.activeElement as HTMLElement))
      focusOn(this);
  }

  /** The same for a form with one field, whose text the task is given. */
  protected onSubmit(task: (typed: string) => unknown): (event: SubmitEvent) => Promise<void> {
    return (event) => {
      event.preventDefault();
      const form = event.target as HTMLFormElement;
      const typed = form.querySelector('input')?.value.trim() ?? '';
      return this.#runFor(form.querySelector('button') ?? form, () => task(typed));
    };
  }

  /** The same for a field that chooses a file. It is emptied afterwards, so that the same file can be chosen again. */
  protected onFile(task: (file: File) => unknown): (event: Event) => Promise<void> {
    return async ({ target }) => {
      const field = target as HTMLInputElement;
      const file = field.files?.[0];
      if (file) await whileBusy(field.closest('label') ?? field, () => this.runTask(() => task(file)));
      field.value = '';
    };
  }

  /** A button that runs a task. `kind` is a class, such as `main` or `danger`. */
  protected button(label: string, task: () => unknown, kind = ''): TemplateResult {
    return html`<button class="button ${kind}" @click=${this.onPress(task)}>${label}</button>`;
  }

  /** A small button in a row of many alike. Its `name` says which one it acts on. */
  protected rowButton(label: string, name: string, task: () => unknown): TemplateResult {
    return html`<button class="button quiet" aria-label=${name} @click=${this.onPress(task)}>
      ${label}
    </button>`;
  }

  protected renderStatus(): TemplateResult {
    return html`<p class="status" role="status">${this.status}</p>`;
  }
}
