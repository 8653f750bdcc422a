// Sync through a real CouchDB on loopback: what a turn costs, and how soon a new device lists a library.
import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { App } from '../support/app';
import { hasCouchdb, NO_COUCHDB, startCouchdb } from '../support/couchdb';
import { importFiles, press } from '../support/library-steps';
import { writeCards } from '../support/many-cards';
import { MockModel } from '../support/mock-model';
import { joinSync, setUpSync, syncMark } from '../support/sync-steps';
import { median } from './figures';
import { launch, serveApp } from './launch';
import { setStage, untilShown } from './stage';
import { withTurns } from './workload';

const TIMED_TURNS = 7;
const WORLDS = Number(process.env.CARDS ?? 1000);

type Login = Parameters<typeof setUpSync>[1];

/** Stands before the server, and counts every byte that passes either way. */
async function meter(login: Login) {
  const address = new URL(login.address);
  const port = Number(address.port);
  const passed = { bytes: 0 };
  const server = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from
        .setNoDelay()
        .unref()
        .on('data', ({ length }) => (passed.bytes += length));
      from.on('error', () => to.destroy()).pipe(to);
    }
  }).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  address.port = String((server.address() as AddressInfo).port);
  return { passed, login: { ...login, address: address.href } };
}

async function benchTurns(folder: string, scratch: string, turns: number, direct: Login) {
  const own = join(scratch, String(turns));
  await using stage = await setStage(withTurns(folder, join(own, 'story'), turns), own, {
    streamed: 0,
  });
  const { workload, requests } = stage;
  const { app, probe } = await stage.newTab();
  const { passed, login } = await meter(direct);
  const rest = (each: App) => syncMark(each.page).waitFor();
  async function open(each: App) {
    await each.go('#/play/bench');
    await untilShown(
      each.page,
      requests.length ? workload.replyAt(requests.length - 1) : (workload.history.at(-1) ?? ''),
    );
  }
  async function play(after?: (words: string) => Promise<void>) {
    await open(app);
    const times: number[] = [];
    for (let i = 0; i < TIMED_TURNS; i++) {
      const words = workload.inputAt(requests.length);
      await app.composer.fill(words);
      await app.page.waitForTimeout(1500);
      times.push((await Promise.all([stage.send(probe), after?.(words)]))[0]);
    }
    return Math.round(median(times));
  }

  const sendOffMs = await play();
  const code = await setUpSync(app, login);
  await rest(app);
  const sendOnMs = await play();
  await using profile = await launch(join(own, 'other'));
  const other = new App(await profile.newPage(), stage.site, stage.model);
  await joinSync(other, code);
  await rest(other);
  await open(other);
  const [reached, bytes]: number[][] = [[], []];
  await play(async (words) => {
    const before = passed.bytes;
    await other.page.waitForFunction(
      (it) => document.querySelector('[data-story]')?.textContent.includes(it),
      words,
      { polling: 20 },
    );
    reached.push(performance.now() - (requests.at(-1)?.at ?? NaN));
    await app.page.waitForTimeout(1500);
    bytes.push(passed.bytes - before);
  });
  return {
    turns,
    reachedMs: Math.round(median(reached)),
    bytes: median(bytes),
    sendOffMs,
    sendOnMs,
  };
}

async function benchNewDevice(scratch: string, login: Login) {
  const site = await serveApp();
  const appIn = async (profile) => new App(await profile.newPage(), site, new MockModel());
  await using first = await launch(join(scratch, 'first'));
  const app = await appIn(first);
  await app.open();
  await importFiles(app.page, writeCards(join(scratch, 'cards'), WORLDS));
  const began = performance.now();
  const code = await setUpSync(app, login);
  await syncMark(app.page).waitFor({ timeout: 0 });
  const sentMs = Math.round(performance.now() - began);
  await app.page.close();

  await using second = await launch(join(scratch, 'second'));
  const other = await appIn(second);
  const joinedAt = performance.now();
  await joinSync(other, code);
  await other.go('#/');
  await press(other.page, 'Select');
  const count = async () => parseInt(await other.page.getByText(' selected').innerText());
  while ((await count()) < WORLDS)
    await other.page.getByRole('button', { name: /^Select (all|none)/ }).click();
  const listedMs = Math.round(performance.now() - joinedAt);
  await syncMark(other.page).waitFor({ timeout: 0 });
  return { worlds: WORLDS, sentMs, listedMs, wholeMs: Math.round(performance.now() - joinedAt) };
}

async function withCouch<T>(run: (database: () => Promise<Login>) => Promise<T>) {
  if (!hasCouchdb) throw new Error(NO_COUCHDB);
  const couch = await startCouchdb();
  return run(couch.database).finally(couch.stop);
}

export const benchSync = (folder: string, scratch: string) =>
  withCouch(async (database) => {
    const cases = [];
    for (const turns of [10, 10_000])
      cases.push(await benchTurns(folder, scratch, turns, await database()));
    return { valid: cases.every(({ reachedMs }) => reachedMs >= 0), cases };
  });

export const benchJoining = (scratch: string) =>
  withCouch(async (database) => ({
    valid: true,
    ...(await benchNewDevice(scratch, await database())),
  }));
