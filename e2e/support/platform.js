// A learning platform on loopback: scorm-again around a package, and a server that keeps what each pupil commits.
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { Player } from './player.js';
import { ROOT, serveFolder } from './servers.js';

/**
 * While `window.failing` names a method, that fails with a general error. As in Moodle, a commit sends only what has changed
 * since the last one was tried, even if that failed, and scores are compared as numbers. `window.committed` is what has arrived.
 */
function runPlatform(kept, failing) {
  const [api, server] = [0, 1].map(
    () => new window.Scorm12API({ logLevel: 5, autocommit: false, mastery_override: true }),
  );
  for (const each of [api, server]) each.loadFromJSON(kept);
  server.LMSInitialize('');
  const [values, tried] = [new Map(), new Map()];

  function send(isLost) {
    for (const [name, value] of values) {
      if (tried.get(name) !== value && !isLost) server.LMSSetValue(name, String(value));
      tried.set(name, value);
    }
    window.committed = server.renderCMIToJSONObject().cmi;
  }

  window.failing = failing;
  let error = '0';
  window.calls = [];
  window.API = { LMSGetLastError: () => error };
  for (const name of ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSFinish']) {
    window.API[name] = (...given) => {
      error = '101';
      const isFailing = window.failing === name;
      if (name === 'LMSCommit' || name === 'LMSFinish') send(isFailing);
      if (isFailing) return name === 'LMSGetValue' ? '' : 'false';
      const answer = api[name](...given);
      error = api.LMSGetLastError();
      window.calls.push({ name, given, error });
      if (name === 'LMSSetValue' && error === '0')
        values.set(given[0], given[0].includes('.score.') ? Number(given[1]) : given[1]);
      return answer;
    };
  }
}

export async function servePlatform(zipFile, game) {
  const files = unzipSync(readFileSync(zipFile));
  const manifest = Buffer.from(files['imsmanifest.xml']).toString();
  const [, passMark] = /<adlcp:masteryscore>(\d+)/.exec(manifest);
  const [, launch] = /scormtype="sco" href="([^"]+)"/.exec(manifest);
  const server = await serveFolder(`${ROOT}/e2e/node_modules/scorm-again/dist`);
  for (const [name, bytes] of Object.entries(files)) server.pages.set(`package/${name}`, Buffer.from(bytes));
  const records = new Map();

  /** Opens the lesson as a pupil, two frames deep, with whatever the platform has kept for them. */
  async function enter(page, pupil, { core, failing = '' } = {}) {
    const before = records.get(pupil) ?? { student_data: { mastery_score: passMark } };
    const kept = { ...before, core: { ...before.core, student_id: pupil, ...core } };
    const fill =
      '<style>body { margin: 0 } iframe { display: block; width: 100%; height: 100vh; border: 0 }</style>';
    const head = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Course</title>${fill}`;
    server.pages.set('inner.html', `${head}<iframe title="Lesson" src="package/${launch}"></iframe>`);
    server.pages.set(
      '',
      `${head}<script src="scorm12.min.js"></script>
      <script>(${runPlatform})(${JSON.stringify(kept).replaceAll('<', '\\u003c')}, '${failing}')</script>
      <iframe title="Player" src="inner.html"></iframe>`,
    );
    await page.goto(server.url);
    const lesson = page.frameLocator('iframe').frameLocator('iframe');
    const player = new Player(page, game, lesson);
    await player.ready();
    const committed = () => page.evaluate(() => window.committed);
    const calls = () => page.evaluate(() => window.calls);

    /** Closes the lesson, and gives what the platform is left with. */
    async function leave() {
      await page.evaluate(() => document.querySelector('iframe').remove());
      const refused = (await calls()).filter(({ error }) => error !== '0');
      if (refused.length > 0) throw new Error(`The platform refused ${JSON.stringify(refused)}`);
      if ((await calls()).at(-1).name !== 'LMSFinish') throw new Error('LMSFinish was not the last call.');
      records.set(pupil, await committed());
      return records.get(pupil);
    }
    return { player, status: lesson.locator('main > p'), committed, calls, leave };
  }

  return { ...server, manifest, files, records, enter, lessonUrl: `${server.url}package/${launch}` };
}
