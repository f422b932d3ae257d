import { RoomDesk } from '../features/classes/teacher/dashboard.js';
import { Projector } from '../features/classes/teacher/projector.js';
import { OpenRoom } from '../features/classes/teacher/room-client.js';
import { Problem } from '../lib/errors.js';
import { keepRoom, ownerLink, readRoom } from '../services/storage/rooms.js';
import { text } from '../texts/index.js';
import { showLinked } from '../ui/linked-page.js';
import { beginVisit } from './start-page.js';

/** Its address is on the wall for all to read, so the key comes from this browser. */
async function openProjector(id: string): Promise<Projector> {
  const room = readRoom(id);
  if (!room) throw new Problem(text.links.noRoomKey);
  return new Projector(await OpenRoom.open(id, room.key), () => location.assign(ownerLink(room)));
}

async function openDesk(ownership: string): Promise<RoomDesk> {
  const [id = '', key = ''] = ownership.split('.');
  const open = await OpenRoom.open(id, key);
  return new RoomDesk(open, { isKeyStored: keepRoom({ id, key, title: open.title, at: Date.now() }) });
}

showLinked(({ kind, value }) => (kind === 'projector' ? openProjector(value) : openDesk(value)));
beginVisit();
