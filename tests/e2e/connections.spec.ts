import { createHash } from 'node:crypto';
import type { Page } from '@playwright/test';
import { expect, test as base, type App } from '../support/app';
import { GOOD_KEY } from '../support/dialects/dialect';
import { hasNoiseModel, llamaServerPath, startLlamaServer } from '../support/llama-server';
import { strictServer, type StrictServer } from '../support/strict-server';

const test = base.extend<{ serve: typeof strictServer }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  serve: async ({}, use) => {
    const servers: StrictServer[] = [];
    await use(async (id) => {
      const server = await strictServer(id);
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map((server) => server.close()));
  },
});

const WORLD = {
  taleloom: 1,
  id: 'stairs',
  name: 'Stairs',
  openings: [{ text: 'A stair.' }],
  variables: { health: { type: 'number', start: 60, maxFall: 20, precise: true } },
};

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const keyField = (page: Page) => page.getByLabel('Key', { exact: true });

async function askForModel(app: App) {
  await app.go(`#/world/${await app.addWorld(WORLD)}?play`);
  await app.type('I jump');
}

/** Points a hosted provider at a loopback server, before it has any key to send. */
async function pickHosted(page: Page, name: string, url: string) {
  await button(page, name).click();
  await page.getByText('Use a proxy').click();
  await page.getByRole('textbox', { name: 'Address' }).fill(url);
}

test('a first visit reaches a reply in four clicks and one pasted key', async ({
  app,
  page,
  serve,
}) => {
  const server = await serve('custom');
  await app.open();
  await page.getByRole('link', { name: 'Play The Night Ferry' }).click();
  server.will({ text: '{"attempts": []}' });
  await app.type('I look around');
  await app.look('connect');
  await button(page, 'Another address').click();
  await page.getByRole('textbox', { name: 'Address' }).fill(server.url);
  await keyField(page).fill(GOOD_KEY);
  await button(page, 'teller').click();
  await expect(app.story).toContainText('The lamp gutters.');
});

test('a wrong key, a wait, tracking, cost and a forgotten key', async ({ app, page, serve }) => {
  const server = await serve('anthropic');
  await askForModel(app);
  await pickHosted(page, 'Anthropic', server.url);
  await keyField(page).fill('sk-wrong');
  await expect(page.getByRole('alert')).toContainText('Anthropic did not accept the key');
  await app.look('connect-wrong-key');
  await page.getByRole('switch', { name: /this visit only/ }).check();
  await keyField(page).fill(` ${GOOD_KEY} `);

  server.will({
    refusal: {
      status: 429,
      body: {},
      headers: { 'retry-after': '50', 'access-control-expose-headers': '*' },
    },
  });
  await button(page, 'teller').click();
  await expect(page.getByText(/Anthropic is busy.* 50 s/)).toBeVisible();
  await button(page, 'Stop').click();
  await expect(app.composer).toHaveValue('I jump');

  server.will({ text: 'You fall. [health: -5]' }, { text: 'No idea.' }, { text: 'None.' });
  await button(page, /^Send$/).click();
  await expect(app.story).toContainText('Precise tracking failed');
  await expect(app.story).toContainText('60 → 55');
  server.will({ text: '{"health": {"quote": "You fall.", "value": 1}}' });
  await button(page, 'Retry tracking').click();
  await expect(app.story).toContainText('60 → 40');
  await page.getByRole('tab', { name: 'This turn' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('“You fall.”');

  await page.getByRole('tab', { name: 'Story' }).click();
  await expect(page.getByRole('row', { name: /In all/ })).toHaveText(/480\s*400\s*28/);
  await app.look('story-model');
  await page.getByRole('switch', { name: 'Precise tracking' }).uncheck();
  server.will({ text: 'Again. [health: -3]' });
  await app.type('I jump');
  await expect(app.story).toContainText('40 → 37');

  const story = page.url();
  await app.go('#/settings/connections');
  await expect(page.getByText('Key for this visit')).toBeVisible();
  await button(page, 'Forget key').click();
  await expect(page.getByText('Needs its key')).toBeVisible();
  await page.goto(story);
  await app.type('Once more');
  await expect(page.getByRole('dialog', { name: 'Connect a model' })).toBeVisible();

  await server.close();
  await button(page, /Anthropic teller/).click();
  await keyField(page).fill(GOOD_KEY);
  await expect(page.getByRole('alert')).toContainText('Could not reach Anthropic at 127.0.0.1');
  await app.go('#/settings/connections');
  await button(page, 'Remove').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('No model yet')).toBeVisible();
});

test('signing in to OpenRouter, then a cheaper model for tracking', async ({
  app,
  page,
  serve,
}) => {
  const server = await serve('openrouter');
  await askForModel(app);
  const story = page.url();
  await pickHosted(page, 'OpenRouter', server.url);
  await app.look('connect-openrouter');
  await button(page, 'Sign in with OpenRouter').click();
  await expect(button(page, /teller/)).toContainText('16K context · $3.00 in, $15.00 out');
  await app.look('connect-models');
  await page.getByRole('searchbox', { name: 'Model' }).fill('SONNET claude');
  await button(page, /claude-sonnet-latest/).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page).toHaveURL(story);
  await expect(app.composer).toHaveValue('I jump');
  const asked = new URL(
    server.seen.find(({ path }) => path.startsWith('/auth?'))?.path ?? '',
    server.url,
  );
  const verifier = String(server.seen.find(({ body }) => body.code)?.body.code_verifier);
  expect(asked.searchParams.get('code_challenge')).toBe(
    createHash('sha256').update(verifier).digest('base64url'),
  );

  await app.go('#/settings/connections');
  await expect(page.getByText('Key on this device')).toBeVisible();
  await app.look('connections');
  await button(page, 'Settings').click();
  await button(page, 'Another model').click();
  await button(page, /OpenRouter.*claude/).click();
  await button(page, /teller/).click();
  await page.getByText('Advanced').click();
  await page.getByLabel('Temperature').fill('0.9');
  await page.getByLabel('Context size').fill('12000');
  await page.getByRole('combobox', { name: 'Reasoning' }).selectOption('Low');
  await app.look('connection-settings');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('list', { name: 'Connections' })).toContainText('12K context');

  await page.goto(story);
  server.will({ text: 'You fall.' }, { text: '{"health": {"quote": "You fall", "value": 50}}' });
  await app.type('I jump');
  await expect(app.story).toContainText('60 → 50');
  const sent = server.seen.slice(-2).map(({ body }) => body);
  expect(sent.map((body) => [body.model, body.temperature, body.reasoning_effort])).toEqual([
    ['~anthropic/claude-sonnet-latest', 0.9, 'low'],
    ['teller', undefined, 'none'],
  ]);
  await page.getByRole('tab', { name: 'This turn' }).click();
  await expect(page.getByRole('row', { name: /In all/ })).toContainText('$0.00039');
});

test('a turn against a real llama-server', async ({ app, page }) => {
  const isAbsent = !llamaServerPath || !hasNoiseModel;
  const why = 'Skipped: this needs llama-server on PATH, and ../shared/samples/models/noise.gguf.';
  if (isAbsent) console.log(why);
  test.skip(isAbsent, why);
  const server = await startLlamaServer(GOOD_KEY);
  try {
    await app.go(`#/world/${await app.addWorld({ ...WORLD, variables: {} })}?play`);
    await app.type('I jump');
    await button(page, 'Another address').click();
    await page.getByRole('textbox', { name: 'Address' }).fill(server.url);
    await keyField(page).fill(GOOD_KEY);
    await button(page, /noise\.gguf/).click();
    await expect(app.story.locator('[data-kind=reply]:not([aria-busy]) .prose')).toContainText(
      /\w/,
      { timeout: 90_000 },
    );
    await page.getByRole('tab', { name: 'This turn' }).click();
    await expect(page.getByRole('row', { name: /Narration/ })).toContainText(/[1-9]/);
  } finally {
    server.stop();
  }
});
