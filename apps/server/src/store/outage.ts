/** Codes of the network and the file system, of PostgreSQL, and of SQLite. Node's own `ERR_` codes are mistakes. */
const CODES = [
  /^E(?!RR_)[A-Z_]+$/,
  /^(08|53|57|58|25006|25P03)/,
  /^SQLITE_(BUSY|LOCKED|IOERR|FULL|CANTOPEN|READONLY)/,
];

/** The drivers give these no code. */
const MESSAGES =
  /^(Connection terminated|Query read timeout|timeout exceeded when trying|timeout expired|Client has encountered a connection error|Client was closed)|database is locked|database or disk is full|disk I\/O error|readonly database/;

/** Whether an error means that the database is away, busy or out of room, and not that a query is wrong. */
export function isOutage(error: unknown): boolean {
  const { code = '', message = '' } = Object(error) as { code?: string; message?: string };
  return CODES.some((pattern) => pattern.test(code)) || MESSAGES.test(message);
}
