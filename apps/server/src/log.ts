export type Log = (level: 'info' | 'error', event: string, details?: object) => void;

/** One JSON object a line. No caller passes an address, a key or a name. */
export const logToConsole: Log = (level, event, details) => {
  console.log(JSON.stringify({ time: new Date().toISOString(), level, event, ...details }));
};
