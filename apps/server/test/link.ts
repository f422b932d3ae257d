import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** The first byte of what a client sends to begin a statement: a simple query, or the parse of one with values. */
const STATEMENT_STARTS = new Set(['Q', 'P']);

/**
 * A loopback link to PostgreSQL, which can be made to fail at one statement:
 * - `cut before`: the link is cut, and the statement never arrives.
 * - `cut after`: the statement is done, and the link is cut in place of its answer.
 * - `stall`: the statement, and all after it, arrive only when `release` is called. That includes the link's closing.
 */
export async function openLink(databaseUrl) {
  const { hostname, port } = new URL(databaseUrl);
  const sockets = new Set();
  let fault;
  let release = () => undefined;

  const server = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect(port, hostname).setNoDelay();
    let held;
    let isAnswerLost = false;
    const cut = () => [near, far].forEach((socket) => socket.destroy());
    for (const socket of [near.setNoDelay(), far]) sockets.add(socket.on('error', () => socket.destroy()));

    function strike(how) {
      if (how === 'cut before') cut();
      else if (how === 'cut after') isAnswerLost = true;
      else {
        held = [];
        release = () => {
          for (const send of held) send();
          held = undefined;
          release = () => undefined;
        };
      }
    }
    const pass = (send) => (held ? held.push(send) : send());

    near.on('data', (chunk) => {
      if (fault && STATEMENT_STARTS.has(String.fromCharCode(chunk[0])) && fault.statementsToGo-- === 0) {
        strike(fault.how);
        fault = undefined;
      }
      pass(() => far.destroyed || far.write(chunk));
    });
    near.on('end', () => pass(() => far.end()));
    near.on('close', () => pass(() => far.end()));
    far.on('data', (chunk) => (isAnswerLost ? cut() : near.destroyed || near.write(chunk)));
    far.on('close', () => near.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });

  return {
    url: Object.assign(new URL(databaseUrl), { port: server.address().port }).href,
    failAt: (statementsToGo, how) => void (fault = { statementsToGo, how }),
    /** Ends the fault, and says whether its statement was ever reached. */
    mend() {
      const wasReached = fault === undefined;
      fault = undefined;
      release();
      return wasReached;
    },
  };
}
