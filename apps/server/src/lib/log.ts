export type Log = (level: 'info' | 'error', event: string, details?: object) => void;

let pending = '';

/** A log that is full or has no reader must not stop the server. Its lines are dropped. */
export function outliveOutput(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
}

function flush(): void {
  process.stdout.write(pending);
  pending = '';
}

/** One JSON object a line, written once a turn. No caller passes an address, a key or a name. */
export const logToConsole: Log = (level, event, details) => {
  if (!pending) setImmediate(flush);
  pending += `${JSON.stringify({ time: new Date().toISOString(), level, event, ...details })}\n`;
};
