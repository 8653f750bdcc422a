// SillyTavern, in a folder of its own and talking to a loopback model that keeps what it is sent.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { json } from 'node:stream/consumers';
import { chromium, type Page } from '@playwright/test';
import { chromiumOptions } from '../support/browsers';

export const CONTEXT = 200_000;
const SETTLING_MS = 4000;
const PATIENCE_MS = 300_000;

export interface Peer {
  /** What each turn sent. */
  play(card: object, turns: { say: string; reply: string }[]): Promise<string[]>;
  /** Stores these cards, and gives the time from a reload until they are listed, at each of `times`. */
  open(cards: string[], times: number): Promise<number[]>;
  close(): Promise<void>;
}

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

async function serve(folder: string, home: string) {
  const spare = createServer();
  const port = await listen(spare);
  await once(spare.close(), 'close');
  const config = {
    ...{ dataRoot: join(home, 'data'), port, listen: false, browserLaunch: { enabled: false } },
    ...{ enableDownloadableTokenizers: false, enableServerPluginsAutoUpdate: false },
    whitelistDockerHosts: false,
    extensions: { autoUpdate: false, models: { autoDownload: false } },
  };
  writeFileSync(join(home, 'config.yaml'), JSON.stringify(config));
  const entry = resolve(folder, 'node_modules/sillytavern/server.js');
  const server = spawn(process.execPath, [entry, '--configPath', join(home, 'config.yaml')], {
    cwd: home,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  process.on('exit', () => server.kill('SIGKILL'));
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
  await new Promise((started, failed) => {
    server.stdout.on('data', (text) => String(text).includes('is listening on') && started(true));
    server.on('exit', () => failed(new Error('SillyTavern stopped.')));
  });
  return { server, origin: `http://127.0.0.1:${port}` };
}

/** Imports a card with its book linked, as the Import Card Lore button does, and opens its chat. */
const openCard = (page: Page, card: object) =>
  page.evaluate(async ({ data }) => {
    const tavern = globalThis.SillyTavern.getContext();
    const world = `book-${tavern.characters.length}`;
    await tavern.saveWorldInfo(world, tavern.convertCharacterBook(data.character_book), true);
    await tavern.updateWorldInfoList();
    const linked = {
      spec: 'chara_card_v2',
      spec_version: '2.0',
      data: { ...data, tags: [], extensions: { world } },
    };
    const body = new FormData();
    body.set('file_type', 'json');
    body.set('avatar', new Blob([JSON.stringify(linked)]), 'card.json');
    const headers = tavern.getRequestHeaders({ omitContentType: true });
    const answer = await fetch('/api/characters/import', { method: 'POST', headers, body });
    const { file_name: file } = await answer.json();
    await tavern.getCharacters();
    const { characters } = globalThis.SillyTavern.getContext();
    await tavern.selectCharacterById(
      characters.findIndex(({ avatar }) => avatar === `${file}.png`),
    );
  }, card as never);

/** The MVU add-on, which needs the web, is stood in for by the settings that it forces. */
const loreSettings = (isMvu: boolean) => `
  $('#world_info_budget').val(${isMvu ? 100 : 25}).trigger('input');
  $('#world_info_include_names, #world_info_match_whole_words').prop('checked', ${!isMvu}).trigger('input');
  undefined`;

/** `folder` is where `npm install sillytavern` was run. */
export async function startSillyTavern(folder: string): Promise<Peer> {
  let [sent, reply] = ['', ''];
  const model = createServer(async (request, response) => {
    response.setHeader('content-type', 'application/json');
    if (request.method === 'GET') return response.end('{"data":[{"id":"mock"}]}');
    sent = JSON.stringify(await json(request));
    response.end(JSON.stringify({ choices: [{ message: { content: reply } }] }));
  });
  const address = `http://127.0.0.1:${await listen(model)}/v1`;
  const home = mkdtempSync(join(tmpdir(), 'sillytavern-'));
  const { server, origin } = await serve(folder, home);

  // Before the first page load, as the connection that it ships with calls out at once.
  const path = join(home, 'data/default-user/settings.json');
  const settings = {
    ...JSON.parse(readFileSync(path, 'utf8')),
    firstRun: false,
    main_api: 'openai',
  };
  Object.assign(settings.oai_settings, {
    ...{ chat_completion_source: 'custom', custom_url: address, custom_model: 'mock' },
    ...{ openai_max_context: CONTEXT, max_context_unlocked: true, stream_openai: false },
  });
  settings.power_user.auto_connect = true;
  writeFileSync(path, JSON.stringify(settings));

  const browser = await chromium.launch({
    executablePath: chromiumOptions().executablePath,
    args: ['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  await page.goto(origin);
  await page.waitForFunction(
    "globalThis.SillyTavern && !document.querySelector('#preloader, dialog[open]') && SillyTavern.getContext().onlineStatus !== 'no_connection'",
    null,
    { polling: 500 },
  );
  return {
    async play(card, turns) {
      await page.evaluate(loreSettings(/\[initvar\]/i.test(JSON.stringify(card))));
      await openCard(page, card);
      const prompts = [];
      for (const turn of turns) {
        // A second after each reply it builds a trial prompt, whose lore would leak into one sent meanwhile.
        await page.waitForTimeout(SETTLING_MS);
        [sent, reply] = ['', turn.reply];
        await page.fill('#send_textarea', turn.say);
        await page.evaluate("SillyTavern.getContext().generate('normal')");
        if (!sent) throw new Error('SillyTavern did not call the model.');
        prompts.push(sent);
      }
      return prompts;
    },
    async open(cards, times) {
      for (const card of cards)
        cpSync(card, join(home, 'data/default-user/characters', basename(card)));
      // Its context cannot be asked for until its modules have all run, which is before the preloader goes.
      const isReady = `globalThis.SillyTavern && !document.querySelector('#preloader, dialog[open]')`;
      const isListed = `SillyTavern.getContext().characters.length >= ${cards.length}`;
      const took = [];
      while (took.length < times) {
        await page.reload({ waitUntil: 'commit' });
        const shown = await page.waitForFunction(`${isReady} && ${isListed} && performance.now()`);
        took.push(Math.round(Number(await shown.jsonValue())));
      }
      return took;
    },
    async close() {
      await browser.close();
      model.close();
      server.kill();
      await once(server, 'exit');
      rmSync(home, { recursive: true, force: true });
    },
  };
}
