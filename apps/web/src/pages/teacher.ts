// The teacher's pages. `#owner=<class>.<key>` brings a key to this device, and the other links are in `teacher/client/links.ts`.
import { Cards } from '../features/classes/teacher/cards.js';
import { ClassPage } from '../features/classes/teacher/class-page.js';
import { ClassSettings } from '../features/classes/teacher/class-settings.js';
import type { ClassClient } from '../features/classes/teacher/client/class-client.js';
import { teacherLink, type View } from '../features/classes/teacher/client/links.js';
import { classText } from '../features/classes/teacher/messages/index.js';
import { myClasses } from '../features/classes/teacher/my-classes.js';
import { classOfRoom, keepKey, openClass } from '../features/classes/teacher/open-class.js';
import { Projector } from '../features/classes/teacher/projector.js';
import { PupilList } from '../features/classes/teacher/pupil-list.js';
import { PupilPage } from '../features/classes/teacher/pupil-page.js';
import { RoomPage } from '../features/classes/teacher/room-page.js';
import { Today } from '../features/classes/teacher/today.js';
import { WorkList } from '../features/classes/teacher/work-list.js';
import { SetWork } from '../features/classes/teacher/work/set-work.js';
import { AppError } from '../lib/errors.js';
import type { Link } from '../lib/fragment.js';
import { linksText } from '../lib/messages/index.js';
import { ApiError } from '../services/api/client.js';
import { isClassStored, readClass } from '../services/storage/classes.js';
import { showLinked } from '../ui/linked-page.js';
import type { Panel } from '../ui/panel.js';
import { startPage } from './start-page.js';

const VIEWS: Record<Exclude<View, 'projector'>, (client: ClassClient, id: string) => Panel> = {
  class: (client) => new Today(client),
  work: (client) => new WorkList(client),
  set: (client) => new SetWork(client),
  room: (client, id) => new RoomPage(client, id),
  pupils: (client) => new PupilList(client),
  pupil: (client, id) => new PupilPage(client, id),
  cards: (client, id) => new Cards(client, id),
  settings: (client) => new ClassSettings(client),
};

async function openView(view: string, classId: string, id: string): Promise<Panel> {
  if (view === 'projector') return new Projector(await openClass(classId));
  if (!Object.hasOwn(VIEWS, view)) throw new AppError(linksText.mangled);
  const client = await openClass(classId);
  return new ClassPage(client, view as View, VIEWS[view as keyof typeof VIEWS](client, id));
}

async function openWithKey(classId: string, key: string): Promise<Panel> {
  await keepKey(classId, key);
  // The address may be on the wall, so it holds the key only if nothing else can.
  if (isClassStored(classId)) history.replaceState(null, '', teacherLink('class', classId));
  return openView('class', classId, '');
}

async function open({ kind, value }: Link): Promise<unknown> {
  scrollTo(0, 0);
  if (!kind) return myClasses();
  const [classId = '', rest = ''] = value.split('.');
  try {
    return await (kind === 'owner' ? openWithKey(classId, rest) : openView(kind, classId, rest));
  } catch (error) {
    const newClass = error instanceof ApiError && error.status === 404 && (await classOfRoom(classId));
    if (!newClass) throw error;
    if (!readClass(newClass)) throw new AppError(classText.broughtIn);
    return openView('room', newClass, classId);
  }
}

void startPage(() => showLinked(open));
