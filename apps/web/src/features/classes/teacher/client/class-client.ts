// A class as the key of its teacher, or of their assistant, opens it.
import { byName } from '../../../../lib/by-name.js';
import { siteUrl } from '../../../../lib/site-url.js';
import { Store, type Subscribable } from '../../../../lib/store.js';
import { ApiError, callApi } from '../../../../services/api/client.js';
import type { ApiAnswer, Room } from '../../../../services/api/routes.js';
import { readClass, saveClass } from '../../../../services/storage/classes.js';
import { classText } from '../messages/index.js';
import { teacherLink, type View } from './links.js';

export type ClassState = ApiAnswer<'GET /classes/{class}'>;
export type Pupil = ClassState['pupils'][number];
export type Group = ClassState['groups'][number];
export type ListedRoom = ApiAnswer<'GET /classes/{class}/rooms'>['rooms'][number];
type GamesPage = ApiAnswer<'GET /classes/{class}/games'>;
export type Game = GamesPage['games'][number];

/** Games, the latest first, with their rooms. */
export interface PlayedWork {
  readonly games: readonly Game[];
  readonly rooms: ReadonlyMap<string, Room>;
}

/** Tells its subscribers whenever the class, or the work in it, may have changed. */
export class ClassClient implements Subscribable {
  readonly id: string;
  readonly #state: Store<ClassState>;
  #asked = 0;
  /** Whether this page has changed something that the class's state may not show, such as whose a game is. */
  #hasNews = false;

  constructor(id: string, state: ClassState) {
    this.id = id;
    this.#state = new Store(state);
  }

  get state(): ClassState {
    return this.#state.value;
  }

  /** It is read afresh, as another tab may have replaced it. */
  get key(): string {
    return readClass(this.id)?.key ?? '';
  }

  get title(): string {
    return this.state.title || classText.untitled;
  }

  get canChange(): boolean {
    return this.state.role === 'owner';
  }

  get pupilsLink(): string {
    return siteUrl(`class/#class=${this.id}`);
  }

  /** The class list, without the newcomers. */
  get listed(): Pupil[] {
    return byName(this.state.pupils.filter(({ isNewcomer }) => !isNewcomer));
  }

  get newcomers(): Pupil[] {
    return byName(this.state.pupils.filter(({ isNewcomer }) => isNewcomer));
  }

  /** A newcomer may have anyone's name, so theirs says what they are. */
  nameOf(id: string): string {
    const pupil = this.state.pupils.find((each) => each.id === id);
    return pupil?.isNewcomer ? classText.newcomer(pupil) : (pupil?.name ?? '');
  }

  /** Whom a room is for. */
  groupsOf({ groups }: Pick<Room, 'groups'>): string {
    if (groups.length === 0) return classText.everyone;
    const names = this.state.groups.flatMap(({ id, name }) => (groups.includes(id) ? name : []));
    return names.join(', ') || classText.formerGroup;
  }

  link(view: View, id?: string): string {
    return teacherLink(view, this.id, id);
  }

  /** What a request about this class carries, with any other values that its path has. */
  about<Path extends object>(path?: Path): { path: Path & { class: string }; key: string } {
    return { path: { ...(path as Path), class: this.id }, key: this.key };
  }

  subscribe(listener: () => void): () => void {
    return this.#state.subscribe(listener);
  }

  /** Waits for a change, and reads the class again. It does so after a refusal too, which may be of a change that came too late. */
  async change<Answer>(request: Promise<Answer>): Promise<Answer> {
    try {
      return await request;
    } finally {
      // If this fails, the next poll catches up.
      await this.#read(true).catch(() => undefined);
    }
  }

  poll(): Promise<void> {
    return this.#read(false);
  }

  /** An answer that a later question has overtaken is dropped. */
  async #read(hasChanged: boolean): Promise<void> {
    this.#hasNews ||= hasChanged;
    const asked = ++this.#asked;
    const state = await callApi('GET /classes/{class}', this.about());
    if (asked !== this.#asked || (!this.#hasNews && JSON.stringify(state) === JSON.stringify(this.state)))
      return;
    this.#hasNews = false;
    const owned = readClass(this.id);
    if (owned && state.title && owned.title !== state.title) saveClass({ ...owned, title: state.title });
    this.#state.set(state);
  }

  /** The latest to open first, up to so many pages of them. */
  async readAllRooms(pages = Infinity): Promise<ListedRoom[]> {
    const rooms: ListedRoom[] = [];
    for (let page = 0; page < pages; page++) {
      const query = { offset: String(rooms.length) };
      const more = (await callApi('GET /classes/{class}/rooms', { ...this.about(), query })).rooms;
      rooms.push(...more);
      if (more.length === 0 || rooms.length >= this.state.rooms) break;
    }
    return rooms;
  }

  /** Every game of the class, a room or a pupil. */
  async readAllGames(of: { room?: string; pupil?: string } = {}): Promise<PlayedWork> {
    const games: Game[] = [];
    const rooms = new Map<string, Room>();
    for (let after: string | null = ''; after !== null;) {
      const page = await this.#readGames({ ...of, ...(after && { after }) });
      games.push(...page.games);
      for (const room of page.rooms) rooms.set(room.id, room);
      after = page.next;
    }
    return { games, rooms };
  }

  /** A large class's year has more pages than one key may ask for at once. */
  async #readGames(query: { room?: string; pupil?: string; after?: string }): Promise<GamesPage> {
    try {
      return await callApi('GET /classes/{class}/games', { ...this.about(), query });
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 429) throw error;
      await new Promise((done) => setTimeout(done, 2000));
      return this.#readGames(query);
    }
  }
}
