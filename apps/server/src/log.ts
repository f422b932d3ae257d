export type Log = (level: 'info' | 'error', event: string, details?: object) => void;

let pending = '';

function flush(): void {
  process.stdout.write(pending);
  pending = '';
}

/** One JSON object a line, written once a turn. No caller passes an address, a key or a name. */
export const logToConsole: Log = (level, event, details) => {
  if (!pending) setImmediate(flush);
  pending += `${JSON.stringify({ time: new Date().toISOString(), level, event, ...details })}\n`;
};
