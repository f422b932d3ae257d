import { RoomDashboard } from '../features/classes/teacher/dashboard.js';
import { Projector } from '../features/classes/teacher/projector.js';
import { RoomClient } from '../features/classes/teacher/room-client.js';
import { AppError } from '../lib/errors.js';
import { linksText } from '../lib/messages/index.js';
import { ownerLink, readRoom, saveRoom } from '../services/storage/rooms.js';
import { showLinked } from '../ui/linked-page.js';
import { startPage } from './start-page.js';

/** Its address is on the wall for all to read, so the key comes from this browser. */
async function openProjector(id: string): Promise<Projector> {
  const room = readRoom(id);
  if (!room) throw new AppError(linksText.noRoomKey);
  return new Projector(await RoomClient.open(id, room.key), () => location.assign(ownerLink(room)));
}

async function openDashboard(ownership: string): Promise<RoomDashboard> {
  const [id = '', key = ''] = ownership.split('.');
  const open = await RoomClient.open(id, key);
  return new RoomDashboard(open, { isKeyStored: saveRoom({ id, key, title: open.title, at: Date.now() }) });
}

void startPage(() =>
  showLinked(({ kind, value }) => (kind === 'projector' ? openProjector(value) : openDashboard(value))),
);
