import { card } from '@orbit-arcade/elements/design';
import { html, render, type TemplateResult } from 'lit';
import { yourDataText } from '../features/export/messages/index.js';
import { messageOf } from '../lib/errors.js';
import { askAbout, type About } from '../services/api/about.js';
import { storageWarning } from '../ui/storage-warning.js';
import { privacyText } from './messages/index.js';
import { startPage } from './start-page.js';

function section(title: string, ...paragraphs: unknown[]): TemplateResult {
  return card(
    title,
    paragraphs.map((paragraph) => (typeof paragraph === 'string' ? html`<p>${paragraph}</p>` : paragraph)),
  );
}

function onTheServer({ roomsOnly, roomsNeedPassword, roomDays }: About): TemplateResult[] {
  return [
    section(
      privacyText.boards,
      ...(roomsOnly
        ? [privacyText.noBoards]
        : [privacyText.visitors, privacyText.members, privacyText.history]),
    ),
    section(
      privacyText.classes,
      `${privacyText.classesKeep} ${privacyText.reviews}`,
      privacyText.classesShow,
      privacyText.classesRemove,
      roomDays === null ? privacyText.classesLast : privacyText.classesEnd({ count: roomDays }),
      roomsNeedPassword ? privacyText.classesNeedPassword : privacyText.anyoneMakesClasses,
    ),
    section(privacyText.server, privacyText.logs, privacyText.operator),
  ];
}

/** What is said about the server comes from the server, and nothing is said if it cannot be asked. */
async function open(): Promise<void> {
  const main = document.querySelector('main') as HTMLElement;
  const device = section(
    privacyText.device,
    `${privacyText.deviceKeeps} ${privacyText.children}`,
    privacyText.noTracking,
    storageWarning(yourDataText.safariAdvice),
  );
  render([device], main);
  const rest = await askAbout().then(
    (about) => (about ? onTheServer(about) : [section(privacyText.server, privacyText.noScoreboard)]),
    (error: unknown) => [section(privacyText.server, privacyText.cannotAsk({ why: messageOf(error) }))],
  );
  render([device, ...rest], main);
}

void startPage(open);
