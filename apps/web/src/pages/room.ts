import { keepRoom, ownerLink, readRoom } from '../data/rooms.js';
import { Problem } from '../problem.js';
import { RoomDesk } from '../room/desk.js';
import { OpenRoom } from '../room/open-room.js';
import { Projector } from '../room/projector.js';
import { text } from '../texts/index.js';
import { showLinked } from '../ui/linked-page.js';
import { beginVisit } from '../visit.js';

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
