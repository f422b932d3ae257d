import { html, LitElement, type TemplateResult } from 'lit';

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A form's field as text, with the form kept from being sent. */
export function submitted(event: SubmitEvent, field: string): string {
  event.preventDefault();
  const value = new FormData(event.target as HTMLFormElement).get(field);
  return typeof value === 'string' ? value.trim() : '';
}

/** A piece of a page. It draws in the page's own DOM, under the site's styles, and has a line for news. */
export class Panel extends LitElement {
  protected news = '';

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** Runs a task and redraws. What it returns, or why it failed, becomes the news. */
  protected async attempt(task: () => unknown): Promise<void> {
    try {
      const result = await task();
      this.news = typeof result === 'string' ? result : '';
    } catch (error) {
      this.news = messageOf(error);
    }
    this.requestUpdate();
  }

  protected renderNews(): TemplateResult {
    return html`<p class="news" role="status">${this.news}</p>`;
  }
}
