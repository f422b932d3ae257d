// Builds the manual's own code for each framework, from the packed libraries, and plays it.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { loadLexicon } from '@orbit-arcade/words';
import { expect } from '@playwright/test';
import { HtmlValidate } from 'html-validate';
import { openMaker, output, shareBy } from '../support/maker.js';
import { GAMES, Player } from '../support/player.js';
import { DIST, ROOT, serveFolder } from '../support/servers.js';
import { addressOf, browser, emptyProject, env, packLibraries, run, writeFiles } from './stranger.js';

const REACT = ['react@19', 'react-dom@19', '@types/react@19', '@types/react-dom@19', 'typescript@6'];
const tarballs = packLibraries();

function codeIn(file, language) {
  return new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 's').exec(readFileSync(join(ROOT, file), 'utf8'))[1];
}

/** A page that fails its test on any error, such as one of hydration. */
async function open(context, url) {
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => /hydration/i.test(message.text()) && errors.push(message.text()));
  context.after(() => assert.deepEqual(errors, []));
  await page.goto(url);
  return page;
}

/** The server's markup must be valid, and as high without the script as with it. */
async function assertHoldsItsPlace(context, url) {
  const [markup] = /<spaceman-game.*<\/spaceman-game>/s.exec(await (await fetch(url)).text());
  assert.doesNotMatch(markup, /object Object|words/);
  const { results } = await new HtmlValidate({ extends: ['html-validate:standard'] }).validateString(markup);
  assert.deepEqual(
    results.flatMap(({ messages }) => messages.map(({ message }) => message)),
    [],
  );

  const [bare, live] = [await browser.newPage({ javaScriptEnabled: false }), await open(context, url)];
  await bare.goto(url);
  await expect(live.locator('spaceman-game > span:not([slot])')).toHaveCount(0);
  await new Player(live, 'spaceman').ready();
  const heights = () =>
    Promise.all([bare, live].map(async (page) => (await page.locator('body').boundingBox()).height));
  assert.deepEqual(await heights(), [580, 580]);
  for (const page of [bare, live])
    await page.locator('spaceman-game').evaluate(({ style }) => (style.height = '420px'));
  assert.deepEqual(await heights(), [420, 420]);
}

async function playgroundCode(game, options) {
  const site = await serveFolder(DIST);
  const page = await browser.newPage();
  await openMaker(page, site.url, game, options);
  await shareBy(page, 'On a website');
  await page.getByRole('button', { name: 'Library' }).click();
  await expect(output(page, 'React')).toHaveValue(/--game-text/);
  const code = await output(page, 'React').inputValue();
  await page.close();
  site.close();
  return code;
}

const WRONG_TYPES = `import { Wordfinder } from '@orbit-arcade/elements/react/wordfinder';
import '@orbit-arcade/elements/react';
import { SpacemanGame } from '@orbit-arcade/elements/spaceman';
// @ts-expect-error Only Spaceman's outcome has words.
export const outcome = <Wordfinder onGameEnd={({ detail }) => detail.outcome.words} />;
// @ts-expect-error A rack has 7 or 8 letters.
export const option = <Wordfinder letters={9} />;
export class Mine extends SpacemanGame {
  override addEventListener(name: string, listener: never): void { super.addEventListener(name, listener); }
}
export const tag = <spaceman-game ongame-end={({ detail }) => detail.outcome.words[0]?.misses} />;
`;

test("in Next.js, own words, texts and a typed listener outlast hydration, and the playground's code builds", async (context) => {
  const project = emptyProject('next');
  run(project, 'npm', 'install', ...tarballs, ...REACT, '@types/node@20', 'next@16');
  writeFiles(project, {
    'app/layout.tsx': `export default function Layout({ children }: { children: React.ReactNode }) {
      return <html lang="en"><body>{children}</body></html>;
    }`,
    'app/page.tsx': codeIn('docs/embedding.md', 'tsx'),
    'app/types.tsx': WRONG_TYPES,
    'app/spaceman/page.tsx': await playgroundCode('spaceman', {
      words: ['"a" {b}'],
      task: 'spell',
      seconds: null,
    }),
    'app/wordfinder/page.tsx': await playgroundCode('wordfinder', { minutes: 3, allow: ['zorb'] }),
    'app/patternlight/page.tsx': await playgroundCode('patternlight', { regain: true }),
  });
  run(project, 'npx', 'next', 'build');
  const words = ['node_modules/next/dist/bin/next', 'start', '--hostname', '127.0.0.1', '--port', '0'];
  const server = spawn('node', words, { cwd: project, env });
  context.after(() => server.kill());
  const url = await addressOf(server);
  await assertHoldsItsPlace(context, url);

  const player = new Player(await open(context, url), 'spaceman');
  await player.start('Lift off');
  await player.finish();
  await expect(player.page.locator('output')).toHaveText(/^(comet, orbit|orbit, comet)$/);
  for (const game of GAMES) {
    const other = new Player(await open(context, url + game), game);
    await other.start();
    await expect(other.element.locator('[part=frame]')).toHaveCSS('color', 'rgb(74, 44, 18)');
  }
});

/** The manual's component, as a plain tag with its types. */
function asPlainTag(framework) {
  return codeIn('docs/embedding.md', framework)
    .replace(
      /import .*Spaceman.*;/,
      `import '@orbit-arcade/elements/spaceman'; import '@orbit-arcade/elements/${framework}';`,
    )
    .replace(/(<\/?)Spaceman/g, '$1spaceman-game')
    .replace(/\{#snippet.*?\}|\{\/snippet\}/g, '');
}

const RENDER_ON_SERVER = `import { readFileSync, writeFileSync } from 'node:fs';
import { render } from 'svelte/server';
import { createSSRApp } from 'vue';
import { renderToString } from 'vue/server-renderer';
import SvelteApp from './App.svelte';
import VueApp from './App.vue';
const pages = { 'vue.html': await renderToString(createSSRApp(VueApp)), 'svelte.html': render(SvelteApp).body };
for (const [file, markup] of Object.entries(pages))
  writeFileSync(file, readFileSync(file, 'utf8').replace('</main>', markup + '</main>'));`;

test("the manual's Vue and Svelte have types and render on a server, and they and each engine's own interface play", async (context) => {
  const project = emptyProject('vite');
  const plugins = [
    'vue@3',
    '@vitejs/plugin-vue@6',
    'svelte@5',
    '@sveltejs/vite-plugin-svelte@7',
    'vue-tsc@3',
    'svelte-check@4',
  ];
  run(project, 'npm', 'install', ...tarballs, ...REACT, ...plugins, 'vite@8');
  const [, vuePlugin] = /`(vue\(.*\))`/.exec(readFileSync(join(ROOT, 'docs/embedding.md'), 'utf8'));
  const mounts = {
    vue: "import { createSSRApp } from 'vue'; import App from './App.vue'; createSSRApp(App).mount('main');",
    svelte:
      "import { hydrate } from 'svelte'; import App from './App.svelte'; hydrate(App, { target: main });",
    'vue-tag': "import { createApp } from 'vue'; import App from './Tag.vue'; createApp(App).mount('main');",
    'svelte-tag':
      "import { mount } from 'svelte'; import App from './Tag.svelte'; mount(App, { target: main });",
  };
  for (const game of GAMES) {
    writeFiles(project, { [`${game}.tsx`]: codeIn(`packages/${game}-core/README.md`, 'tsx') });
    mounts[game] = `import { createElement } from 'react'; import { createRoot } from 'react-dom/client';
      import Game from './${game}.tsx'; createRoot(main).render(createElement(Game));`;
  }
  for (const [name, code] of Object.entries(mounts))
    writeFiles(project, {
      [`${name}.html`]: `<!doctype html><main id="main"></main><script type="module">${code}</script>`,
    });
  const compilerOptions = {
    strict: true,
    noEmit: true,
    jsx: 'react-jsx',
    module: 'preserve',
    moduleResolution: 'bundler',

    target: 'es2022',
  };
  writeFiles(project, {
    'App.vue': codeIn('docs/embedding.md', 'vue'),
    'App.svelte': codeIn('docs/embedding.md', 'svelte'),
    'Tag.vue': asPlainTag('vue'),
    'Tag.svelte': asPlainTag('svelte'),
    'server.js': RENDER_ON_SERVER,
    'tsconfig.json': JSON.stringify({ compilerOptions, include: ['*.tsx', '*.vue', '*.svelte'] }),
    'vite.config.js': `import vue from '@vitejs/plugin-vue'; import { svelte } from '@sveltejs/vite-plugin-svelte';
      const input = ${JSON.stringify(Object.keys(mounts).map((name) => `${name}.html`))};
      export default { plugins: [${vuePlugin}, svelte()], build: { rolldownOptions: { input } } };`,
  });
  run(project, 'npx', 'vue-tsc');
  run(project, 'npx', 'svelte-check');
  run(project, 'npx', 'vite', 'build', '--ssr', 'server.js', '--outDir', 'server');
  run(project, 'node', 'server/server.js');
  run(project, 'npx', 'vite', 'build');
  const built = await serveFolder(join(project, 'dist'));
  context.after(built.close);

  for (const name of ['vue', 'svelte']) await assertHoldsItsPlace(context, `${built.url}${name}.html`);
  for (const name of ['vue', 'svelte', 'vue-tag', 'svelte-tag']) {
    const player = new Player(await open(context, `${built.url}${name}.html`), 'spaceman');
    await player.start();
    await expect(player.page.getByRole('heading', { name: 'Lift off' })).toBeVisible();
    await player.page.keyboard.type('xcomet');
    await expect(player.page.locator('output')).toHaveText('40');
  }

  const spaceman = await open(context, `${built.url}spaceman.html`);
  await spaceman.getByRole('textbox').pressSequentially('cxt');
  await expect(spaceman.locator('main')).toHaveText('c _ _ _ t, 4 lives');

  const wordfinder = await open(context, `${built.url}wordfinder.html`);
  const [rack] = (await wordfinder.locator('form').textContent()).replaceAll(' ', '').split(',');
  const [word] = (await loadLexicon()).solve(rack);
  await wordfinder.getByRole('textbox').fill(word);
  await wordfinder.keyboard.press('Enter');
  await expect(wordfinder.locator('main')).toContainText(`${word.length} points`);

  const patternlight = await open(context, `${built.url}patternlight.html`);
  const lit = await (
    await patternlight.waitForFunction(() => /RED|GOLD|GREEN|CYAN/.exec(document.body.innerText)?.[0])
  ).jsonValue();
  await expect(patternlight.locator('main')).toContainText('repeating');
  await patternlight.getByRole('button', { name: lit }).click();
  await expect(patternlight.locator('main')).toContainText('Level 2');

  // A wrong prop is an error in each of the four.
  for (const file of ['App.vue', 'Tag.vue', 'App.svelte', 'Tag.svelte'])
    writeFiles(project, {
      [file]: readFileSync(join(project, file), 'utf8').replace(
        /<Spaceman|<spaceman-game/,
        '$& difficulty="hard"',
      ),
    });
  assert.throws(() => run(project, 'npx', 'vue-tsc'), /App\.vue.*"hard".*Tag\.vue.*"hard"/s);
  assert.throws(() => run(project, 'npx', 'svelte-check'), /found 2 errors|2 ERRORS/);
});
