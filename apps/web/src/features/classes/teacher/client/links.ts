import { siteUrl } from '../../../../lib/site-url.js';

/** The teacher's pages. Each link is `room/#<view>=<class>`, and for a pupil or a room `.<its id>` follows. None holds a key. */
export type View =
  'class' | 'work' | 'set' | 'room' | 'pupils' | 'pupil' | 'cards' | 'projector' | 'settings';

export function teacherLink(view: View, classId: string, id?: string): string {
  return siteUrl(`room/#${view}=${classId}${id ? `.${id}` : ''}`);
}
