// A pupil's page. Its link is `#class=<id>`, or `#card=<code>` from a card's QR code. With neither it is the class that was last joined.
import { render } from 'lit';
import { enterByCard } from '../features/classes/pupil/card.js';
import { pupilText } from '../features/classes/pupil/messages/index.js';
import { MyWork } from '../features/classes/pupil/my-work.js';
import { arrive, joinedClasses, PupilSession } from '../features/classes/pupil/pupil-session.js';
import { whoIsPlaying } from '../features/classes/pupil/sign-in-prompt.js';
import { reopen } from '../lib/current-link.js';
import { AppError } from '../lib/errors.js';
import type { Link } from '../lib/fragment.js';
import { linksText } from '../lib/messages/index.js';
import { subscribeUntil } from '../lib/store.js';
import { showLinked } from '../ui/linked-page.js';
import { focusOn } from '../ui/panel.js';
import { startPage } from './start-page.js';

let showing = new AbortController();
/** It is kept here for another try. */
let scannedCard = '';

async function sessionFor({ kind, value }: Link): Promise<PupilSession> {
  if (kind === 'class' && value) return new PupilSession(arrive(value));
  if (kind !== 'card') {
    const [last] = joinedClasses();
    if (kind || !last) throw new AppError(kind ? linksText.mangled : pupilText.noClassYet);
    return last;
  }
  // The card must not stay in the address, where the next pupil would find it.
  scannedCard = value || scannedCard;
  history.replaceState(null, '', '#card');
  if (!scannedCard) throw new AppError(pupilText.noClassYet);
  const session = await enterByCard(scannedCard);
  scannedCard = '';
  history.replaceState(null, '', `#class=${session.id}`);
  session.markActive();
  return session;
}

async function open(link: Link): Promise<MyWork> {
  showing.abort();
  showing = new AbortController();
  const { signal } = showing;
  const main = document.querySelector('main') as HTMLElement;
  const session = await sessionFor(link);
  const wasAsked = !session.isActive;
  const { key } = await whoIsPlaying(session, {
    signal,
    show: (content) => signal.aborted || render(content, main),
  });
  // Next player has been pressed, in this tab or another.
  subscribeUntil(session.pupilChanges, () => session.pupil?.key !== key && reopen(), signal);
  session.watchForTimeout(reopen, signal);
  if (wasAsked) focusOn(main);
  return new MyWork(session);
}

void startPage(() => showLinked(open));
