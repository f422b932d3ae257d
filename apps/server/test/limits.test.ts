import { describe, expect, test } from 'vitest';
import openApi from '../../../api/openapi.json' with { type: 'json' };
import { KINDS, openArcade } from './arcade.js';

const times = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));

describe.each(KINDS)('on %s', (kind) => {
  test('a class of 35 behind one address all land, and a flooding client alone gets 429', async () => {
    const arcade = await openArcade(kind);
    const flooder = await arcade.join('Flood');
    const flood = await times(200, () => arcade.call('GET /me', flooder));
    const refused = flood.filter(({ status }) => status === 429);
    expect([refused.length > 50, refused[0].headers.get('Retry-After')]).toEqual([true, '1']);

    await times(35, async (index) => arcade.claim(await arcade.join(`Pupil ${index}`), 1));
    expect(await arcade.rows()).toHaveLength(35);
    arcade.clock.now += 1000;
    expect((await arcade.call('GET /me', flooder)).status).toBe(200);
  });

  test.each([
    ['0', 429],
    ['1', 201],
  ])('with TRUST_PROXY=%s, another forwarded address gets %i', async (TRUST_PROXY, status) => {
    const arcade = await openArcade(kind, { TRUST_PROXY });
    const makeRoom = async (forwarded) =>
      (await arcade.call('POST /rooms', null, { game: 'patternlight' }, { 'X-Forwarded-For': forwarded }))
        .status;
    await times(40, () => makeRoom('192.0.2.1'));
    expect([await makeRoom('192.0.2.9, 192.0.2.1'), await makeRoom('192.0.2.2')]).toEqual([429, status]);
  });

  test('every error has one shape', async () => {
    const arcade = await openArcade(kind);
    const key = await arcade.join('Ann');
    const cases = [
      ['POST /players', '{"name":', 400, 'bad-json'],
      ['POST /players', ' '.repeat(600_000), 413, 'too-large'],
      ['POST /rooms', { game: 'chess' }, 400, 'unknown-game'],
      ['POST /rooms', { game: 'spaceman', options: { length: 2 } }, 400, 'bad-options'],
      ['POST /rooms', { game: 'spaceman', seed: 'mine' }, 400, 'bad-request'],
      ['GET /boards/spaceman?mode=x&period=year', undefined, 400, 'bad-request'],
      ['GET /rooms/%00', undefined, 404, 'not-found'],
      ['PUT /plays/abc', {}, 501, 'unknown-route'],
      ['POST /plays', {}, 501, 'unknown-route'],
      ['GET /nothing', undefined, 404, 'not-found'],
    ];
    for (const [route, body, status, reason] of cases) {
      expect(await arcade.call(route, key, body), route).toMatchObject({
        status,
        error: { reason, message: expect.any(String) },
      });
    }
  });
});

test('only listed origins may call the API from a page', async () => {
  const arcade = await openArcade('sqlite', { ALLOWED_ORIGINS: 'https://a.example/games/' });
  const allowed = async (Origin) =>
    (await arcade.call('OPTIONS /rooms', null, undefined, { Origin })).headers.get(
      'Access-Control-Allow-Origin',
    );
  expect([await allowed('https://a.example'), await allowed('https://b.example')]).toEqual([
    'https://a.example',
    null,
  ]);
});

test('the site is served compressed, with its cache and security headers', async () => {
  const { url } = await openArcade('sqlite');
  const page = await fetch(`${url}spaceman`);
  expect([page.url, page.headers.get('Content-Encoding'), page.headers.get('Cache-Control')]).toEqual([
    `${url}spaceman/`,
    'gzip',
    'no-cache',
  ]);
  expect(page.headers.get('Content-Security-Policy')).toMatch(/^default-src 'self'.*frame-ancestors 'self'/);
  expect((await fetch(page.url, { headers: { 'If-None-Match': page.headers.get('ETag') } })).status).toBe(
    304,
  );

  const asset = await fetch(url + /assets\/[^"]+\.js/.exec(await page.text())[0]);
  expect(asset.headers.get('Cache-Control')).toContain('immutable');
  const embed = await fetch(`${url}embed/spaceman.js`);
  expect([embed.headers.get('Access-Control-Allow-Origin'), embed.headers.get('Cache-Control')]).toEqual([
    '*',
    'no-cache',
  ]);
  expect((await fetch(`${url}embed/`)).headers.get('Content-Security-Policy')).not.toContain(
    'frame-ancestors',
  );
  for (const path of ['assets/gone.js', '..%2fpackage.json'])
    expect((await fetch(url + path)).status).toBe(404);
});

test('the server gives the OpenAPI document that the manual links to', async () => {
  const arcade = await openArcade('sqlite');
  expect(JSON.parse((await arcade.call('GET /openapi.json')).text)).toEqual(openApi);
});

test('all the addresses of one IPv6 network share an allowance', async () => {
  const { call } = await openArcade('sqlite', { TRUST_PROXY: '1' });
  const guess = async (address) =>
    (await call('GET /codes/AAAAAA', null, undefined, { 'X-Forwarded-For': address })).status;
  await times(300, (index) => guess(`2001:db8:0:1::${index + 1}`));
  expect([await guess('2001:db8::1:9:9:9:9'), await guess('2001:db8:0:2::1')]).toEqual([429, 404]);
});
