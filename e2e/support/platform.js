// A learning platform on loopback: scorm-again around a package, and a server that keeps what each pupil commits.
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { checkVisit, recordFor, runPlatform } from '../../apps/web/test/learning-platform.js';
import { Player } from './player.js';
import { ROOT, serveFolder } from './servers.js';

export async function servePlatform(zipFile, game) {
  const files = unzipSync(readFileSync(zipFile));
  const manifest = Buffer.from(files['imsmanifest.xml']).toString();
  const [, launch] = /scormtype="sco" href="([^"]+)"/.exec(manifest);
  const server = await serveFolder(`${ROOT}/e2e/node_modules/scorm-again/dist`);
  for (const [name, bytes] of Object.entries(files)) server.pages.set(`package/${name}`, Buffer.from(bytes));
  const records = new Map();

  /** Opens the lesson as a pupil, two frames deep, with whatever the platform has kept for them. */
  async function enter(page, pupil) {
    const kept = recordFor(pupil, manifest, records.get(pupil));
    const fill =
      '<style>body { margin: 0 } iframe { display: block; width: 100%; height: 100vh; border: 0 }</style>';
    const head = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Course</title>${fill}`;
    server.pages.set('inner.html', `${head}<iframe title="Lesson" src="package/${launch}"></iframe>`);
    server.pages.set(
      '',
      `${head}<script src="scorm12.min.js"></script>
      <script>(${runPlatform})(Scorm12API, ${JSON.stringify(kept).replaceAll('<', '\\u003c')})</script>
      <iframe title="Player" src="inner.html"></iframe>`,
    );
    await page.goto(server.url);
    const lesson = page.frameLocator('iframe').frameLocator('iframe');
    const player = new Player(page, game, lesson);
    await player.ready();
    const committed = () => page.evaluate(() => window.committed);

    /** Closes the lesson, and gives what the platform is left with. */
    async function leave() {
      await page.evaluate(() => document.querySelector('iframe').remove());
      checkVisit(await page.evaluate(() => window.calls));
      records.set(pupil, await committed());
      return records.get(pupil);
    }
    return { player, status: lesson.locator('main > p'), committed, leave };
  }

  return { ...server, enter, lessonUrl: `${server.url}package/${launch}` };
}
