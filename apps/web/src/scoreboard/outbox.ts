// Results wait here, across reloads, until the scoreboard has taken or refused them.
import type { Recording } from '@orbit-arcade/game-kit';
import { hasFields, shelf } from '../data/shelf.js';
import { text } from '../texts/index.js';
import { toast } from '../ui/alerts.js';
import { ApiError, call } from './api.js';

interface Letter {
  readonly key: string;
  readonly recording: Recording;
}

export type Delivery = { rank: number | null } | 'waiting' | 'refused';

const isLetter = hasFields<Letter>({ key: 'string', recording: 'object' });
const [FIRST_WAIT, LONGEST_WAIT] = [4000, 300_000];
let wait = FIRST_WAIT;
let timer: ReturnType<typeof setTimeout> | undefined;

async function deliver(play: string): Promise<Delivery> {
  const letter = shelf.read(`outbox/${play}`, isLetter);
  if (!letter) return 'refused';
  let delivery: Delivery;
  try {
    delivery = await call<{ rank: number | null }>('PUT', `plays/${play}`, letter.key, {
      recording: letter.recording,
    });
  } catch (error) {
    if (!(error instanceof ApiError) || error.mayPass) {
      clearTimeout(timer);
      // The jitter keeps a whole class from trying again at the same instant.
      timer = setTimeout(() => void flush(), wait * (1 + Math.random() / 2));
      wait = Math.min(wait * 2, LONGEST_WAIT);
      return 'waiting';
    }
    toast(text.ranking.refused(error.message));
    delivery = 'refused';
  }
  shelf.write(`outbox/${play}`, undefined);
  wait = FIRST_WAIT;
  return delivery;
}

/** Sends whatever is waiting. */
export async function flush(): Promise<void> {
  for (const name of shelf.names('outbox/')) {
    if ((await deliver(name.slice('outbox/'.length))) === 'waiting') return;
  }
}

export function send(play: string, letter: Letter): Promise<Delivery> {
  shelf.write(`outbox/${play}`, letter);
  return deliver(play);
}

addEventListener('online', () => void flush());
