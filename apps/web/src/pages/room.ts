import { RoomDesk } from '../scoreboard/room-desk.js';
import { showLinked } from '../ui/linked-page.js';
import { beginVisit } from '../visit.js';

showLinked(({ value }) => {
  const [id = '', key = ''] = value.split('.');
  return RoomDesk.open({ id, key });
});
beginVisit();
