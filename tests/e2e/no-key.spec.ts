import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from '../support/app';
import { hasNoiseModel, NOISE_MODEL } from '../support/llama-server';

test('the tour is labelled, streams, pauses and ends at Play', async ({ app, page }) => {
  await app.go('#/tour');
  await expect(app.story).toContainText('This is a recording');
  await expect(app.story.locator('[aria-busy] .prose')).toContainText(/\w/);
  await page.getByRole('button', { name: 'Pause' }).click();
  await expect(page.getByRole('button', { name: 'Resume' })).toBeVisible();
  await app.look('tour');
  await page.getByRole('button', { name: 'Skip' }).click();
  await expect(app.story.getByRole('list', { name: 'Changes' }).first()).toContainText('→');
  await expect(app.story).toContainText(/against 14: failed[^]*Health 18 → 15/);
  await app.look('tour-end');
  await page.getByRole('link', { name: 'Play it yourself' }).click();
  await page.getByRole('button', { name: 'Begin' }).click();
  await expect(app.composer).toBeVisible();
});

test.describe('the in-browser model', () => {
  test.skip(!hasNoiseModel, 'This needs ../shared/samples/models/noise.gguf.');
  test.use({ serviceWorkers: 'allow' });

  test('refuses other files, downloads with progress and cancel, and plays offline', async ({
    app,
    page,
    context,
  }) => {
    const bytes = readFileSync(NOISE_MODEL);
    const host = createServer((request, response) => {
      response.writeHead(200, {
        'access-control-allow-origin': '*',
        'content-length': bytes.length,
      });
      if (request.url === '/slow.gguf') response.write(bytes.subarray(0, 100_000));
      else response.end(bytes);
    });
    await once(host.listen(0, '127.0.0.1').unref(), 'listening');
    const download = async (name: string) => {
      await page.getByText('Download another model').click();
      await page
        .getByLabel('Address of a .gguf file')
        .fill(`http://127.0.0.1:${(host.address() as AddressInfo).port}/${name}`);
      await page.getByRole('button', { name: 'Download', exact: true }).click();
    };
    const choose = (name: string, buffer: Buffer) =>
      page
        .getByRole('dialog')
        .locator('input[type=file]')
        .setInputFiles({ name, buffer, mimeType: 'application/octet-stream' });
    const add = async () => {
      await page.getByRole('button', { name: 'Connect a model' }).click();
      await page.getByRole('button', { name: /In this browser A small/ }).click();
    };

    const variables = { lit: { type: 'boolean' } };
    await app.addWorld({
      taleloom: 1,
      id: 'stairs',
      name: 'Stairs',
      openings: [{ text: 'A stair.' }],
      variables,
    });
    await app.go('#/settings/connections');
    await add();
    await expect(page.getByRole('dialog')).toContainText('Small models narrate poorly');
    await app.look('browser-model');
    await choose('notes.gguf', Buffer.from('hello'));
    await expect(page.getByRole('alert')).toContainText('notes.gguf is not a GGUF model');
    await choose('half.gguf', bytes.subarray(0, 100_000));
    await expect(page.getByRole('alert')).toContainText('could not load the model');
    await download('slow.gguf');
    await expect(page.getByText('100 kB of 366 kB')).toBeVisible();
    await app.look('browser-model-download');
    await page.getByRole('button', { name: 'Cancel' }).click();
    await download('fetched.gguf');
    await expect(page.getByRole('list', { name: 'Connections' })).toContainText('fetched');
    await add();
    await choose('noise.gguf', bytes);
    await expect(page.getByRole('list', { name: 'Connections' })).toContainText('noise');
    expect(
      await page.evaluate(async () => (await (await caches.open('model-files')).keys()).length),
    ).toBe(2);

    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.closeAllConnections();
    host.close();
    app.site.stop();
    await context.setOffline(true);
    await page.reload();
    await expect(page.getByRole('list', { name: 'Connections' })).toBeVisible();
    await app.go('#/world/stairs?play');
    await app.type('I climb');
    await expect(app.story.locator('[data-kind=reply]:not([aria-busy]) .prose')).toContainText(
      /\w/,
      { timeout: 90_000 },
    );
    await page.getByRole('tab', { name: 'This turn' }).click();
    await expect(page.getByRole('row', { name: /Narration/ })).toContainText(/[1-9]/);
  });
});
