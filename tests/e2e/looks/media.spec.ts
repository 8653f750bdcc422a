import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { test as base, expect } from '../../support/app';
import { ASSETS, FONT, shows } from './world';

/** Another site, on loopback, that answers with a picture and notes what it was asked for. */
const test = base.extend<{ other: { url: string; asked: string[] } }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  other: async ({}, use) => {
    const asked: string[] = [];
    const server = createServer(({ url = '', headers }, response) => {
      asked.push([url, headers.referer, headers.cookie].filter(Boolean).join(' '));
      response
        .writeHead(200, { 'access-control-allow-origin': '*', 'content-type': 'image/svg+xml' })
        .end(ASSETS['assets/mill.svg']);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, asked });
    server.close();
    server.closeAllConnections();
  },
});

test('a theme is only colours and fonts, and the web waits for leave, world by world', async ({
  app,
  page,
  other,
}) => {
  const css = `red; display: none; background: url(${other.url}/css)`;
  const world = (name: string) => ({
    taleloom: 1,
    name,
    openings: [{ text: `Dawn. ![A mill](${other.url}/prose)` }],
    variables: { health: { type: 'number', start: 5, max: 10 } },
    widgets: [{ type: 'bar', variable: 'health', color: `url(${other.url}/bar)` }],
    theme: {
      light: {
        page: `url(${other.url}/page)`,
        surface: css,
        text: '#fff; } * { color: red',
        accent: '#05f',
      },
      font: `x"; ${css}`,
      headingFont: 'mono',
      messages: 'bubbles',
    },
    backgrounds: [{ file: `${other.url}/background`, default: true }],
  });
  const picture = app.story.getByAltText('A mill');
  const allow = page.getByRole('button', { name: 'Load for this world' });
  await app.play(world('One'));

  await expect(allow).toBeVisible();
  await expect(page.locator('.screen')).toHaveAttribute(
    'style',
    /^--heading-font: var\(--mono\); --accent: #[\da-f]{6};$/,
  );
  await expect(page.locator('[style*="url("]')).toHaveCount(0);
  await app.say('I look.', `Sails turn. [image: ${other.url}/reply]`);
  await expect(picture).not.toHaveAttribute('src');
  await app.look('media-ask');
  expect(other.asked).toEqual([]);

  await allow.click();
  await shows(picture, 'assets/mill.svg');
  await shows(page.locator('main > [data-background] img'), 'assets/mill.svg');
  await expect.poll(() => other.asked.toSorted()).toEqual(['/background', '/prose', '/reply']);
  await page.reload();
  await shows(picture, 'assets/mill.svg');

  const story = page.url();
  await app.play(world('Two'));
  await expect(allow).toBeVisible();
  await expect(picture).not.toHaveAttribute('src');

  await page.goto(story);
  await page.getByRole('button', { name: 'Stop loading' }).click();
  await expect(allow).toBeVisible();
  await expect(picture).not.toHaveAttribute('src');
});

test('a missing or undecodable file is named, and play goes on', async ({ app, page }) => {
  const junk = Buffer.from('not media');
  await app.play(
    `
taleloom: 1
name: Ruins
openings: [{ text: "[speaker: Mara] Dust." }]
portraits: [{ name: Mara, file: assets/gone.png }]
pictures: [{ id: arch, file: assets/torn.png }]
theme: { font: assets/slant.woff2, headingFont: assets/torn.woff2 }
audio: { tracks: [{ id: wind, file: assets/torn.ogg }] }`,
    {
      'assets/torn.png': junk,
      'assets/torn.ogg': junk,
      'assets/torn.woff2': junk,
      'assets/slant.woff2': readFileSync(FONT),
    },
  );
  const main = page.getByRole('main');
  await expect(main).toContainText('assets/gone.png is not among this world’s files');
  await expect(main).toContainText('assets/torn.woff2 is damaged');
  await expect(app.story.locator('.prose')).toHaveCSS('font-family', /^world-font-\d/);
  await app.look('media-missing');
  await page.getByRole('button', { name: 'Dismiss' }).click();

  await app.say('I go in.', 'An arch. [image: arch] [audio: wind play]');
  await expect(main).toContainText('assets/torn.png is damaged');
  await expect(main).toContainText('assets/torn.ogg is damaged');
  await expect(main).not.toContainText('assets/gone.png');
  await app.say('I go on.', 'The way is clear.');
  await expect(app.story).toContainText('The way is clear.');
});
