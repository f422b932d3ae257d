import { html, render, type TemplateResult } from 'lit';
import { messageOf } from '../lib/errors.js';
import { askAbout, type About } from '../services/api/about.js';
import { text } from '../texts/index.js';
import { storageWarning } from '../ui/storage-warning.js';
import { beginVisit } from './start-page.js';

const texts = text.privacy;

function section(title: string, ...paragraphs: unknown[]): TemplateResult {
  return html`<section class="box stack">
    <h2>${title}</h2>
    ${paragraphs.map((paragraph) => (typeof paragraph === 'string' ? html`<p>${paragraph}</p>` : paragraph))}
  </section>`;
}

function onTheServer({ roomsOnly, roomsNeedPassword, roomDays }: About): TemplateResult[] {
  return [
    section(texts.boards, ...(roomsOnly ? [texts.noBoards] : [texts.visitors, texts.members])),
    section(
      texts.rooms,
      texts.roomsKeep,
      texts.roomsShow,
      roomDays === null ? texts.roomsLast : texts.roomsEnd(roomDays),
      roomsNeedPassword ? texts.roomsNeedPassword : texts.anyoneMakesRooms,
    ),
    section(texts.server, texts.logs, texts.operator),
  ];
}

/** What is said about the server comes from the server, and nothing is said if it cannot be asked. */
async function open(): Promise<void> {
  const main = document.querySelector('main') as HTMLElement;
  const device = section(
    texts.device,
    texts.deviceKeeps,
    texts.noTracking,
    storageWarning(text.yourData.safariAdvice),
  );
  render([device], main);
  const rest = await askAbout().then(
    (about) => (about ? onTheServer(about) : [section(texts.server, texts.noScoreboard)]),
    (error: unknown) => [section(texts.server, texts.cannotAsk(messageOf(error)))],
  );
  render([device, ...rest], main);
}

void open();
beginVisit();
