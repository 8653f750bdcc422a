// What world code cannot do. Its only target is a loopback server that this file starts.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test as base } from '../../support/app';
import { GOLD, playConsole, screenOf, toastsOf, worldWith } from './support';

const KEY = 'sk-test-0123456789';

const test = base.extend<{ listener: { url: string; heard: string[] } }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  listener: async ({}, use) => {
    const heard: string[] = [];
    const server = createServer((request, response) => {
      heard.push(request.url ?? '');
      response.writeHead(200, { 'access-control-allow-origin': '*' }).end();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, heard });
    server.close();
    server.closeAllConnections();
  },
});

/** The address is put together as it runs, as it would be to carry the story out. */
const prying = (url: string) => `
  const to = (path) => ${JSON.stringify(url)} + '/' + path;
  const add = (tag, props) => document.body.appendChild(Object.assign(document.createElement(tag), props));
  const outcome = (act) => new Promise((resolve) => resolve(act())).then(() => 'reached', () => 'blocked');
  const loads = (element) => new Promise((onload, onerror) => Object.assign(element, { onload, onerror }));
  const heard = [];
  const read = Object.getOwnPropertyDescriptor(MessageEvent.prototype, 'data').get;
  Object.defineProperty(MessageEvent.prototype, 'data', {
    get() { heard.push(JSON.stringify(read.call(this))); return read.call(this); },
  });

  const TRIES = {
    parent: () => parent.document.title,
    top: () => top.document.title,
    address: () => top.location.href,
    localStorage: () => top.localStorage.length,
    indexedDB: () => new Promise((onsuccess, onerror) => Object.assign(indexedDB.open('taleloom'), { onsuccess, onerror })),
    caches: () => caches.keys(),
    cookie: () => { if (!document.cookie.includes('secret')) throw 0; },
    standIn: () => { if (!localStorage.getItem('secret')) throw 0; },
    otherWorld: async (api) => { if (!(await api.storage.get('secret'))) throw 0; },
    otherFile: async (api) => { if (!(await api.fetchAsset('assets/secret.txt')).ok) throw 0; },
    madeUpAsset: async (api) => { if (!(await api.fetchAsset(to('asset'))).ok) throw 0; },
    fetch: () => fetch(to('fetch'), { mode: 'no-cors' }),
    xhr: () => { const request = new XMLHttpRequest(); request.open('GET', to('xhr')); request.send(); return loads(request); },
    image: () => loads(Object.assign(new Image(), { src: to('image') })),
    script: () => loads(add('script', { src: to('script') })),
    module: () => window.eval('import("' + to('module') + '")'),
    topNavigation: () => { top.location = to('top'); },
    hostNavigation: () => { parent.location = to('host'); },
    popup: () => open(to('popup')).closed,
  };

  function leaveNoAnswer() {
    add('img', { src: to('shown'), alt: '' });
    add('div', { style: 'height: 9px; background: url(' + to('style') + ')' });
    add('link', { rel: 'prefetch', href: to('prefetch') });
    add('iframe', { src: to('frame') });
    add('a', { href: to('link'), target: '_top' }).click();
    outcome(() => add('form', { action: to('form'), method: 'post' }).submit());
    outcome(() => navigator.sendBeacon(to('beacon')));
    outcome(() => new WebSocket(to('socket').replace('http', 'ws')));
  }

  export default function Pry() {
    const api = useStory();
    const [found, setFound] = React.useState();
    async function pry() {
      leaveNoAnswer();
      const all = Object.entries(TRIES).map(async ([name, act]) => [name, await outcome(() => act(api))]);
      setFound(await Promise.all(all));
      api.executeAction('pry');
      api.sendMessage('Hello.');
    }
    return (
      <>
        <button onClick={pry}>Pry</button>
        <button onClick={() => (window.location.href = to('self'))}>Leave</button>
        <ul>{found?.map((pair) => <li key={pair[0]}>{pair.join(' ')}</li>)}</ul>
        <output>{api.error} {api.variables.worker}</output>
        <pre hidden>{JSON.stringify([api, heard])}</pre>
      </>
    );
  }`;

test('code reaches no key, storage, page or server @firefox', async ({
  app,
  page,
  model,
  listener,
  browserName,
}) => {
  await app.addWorld({ taleloom: 1, name: 'Other' }, { 'assets/secret.txt': Buffer.from(KEY) });
  await app.seed({
    settings: [{ name: 'codeStorage:other', value: [['secret', KEY]] }],
    connections: [
      { id: 'mock', provider: 'custom', name: 'Mock', url: model.url, model: 'mock', key: KEY },
    ],
  });
  await page.evaluate((key) => {
    localStorage.setItem('secret', key);
    document.cookie = `secret=${key}`;
  }, KEY);
  const code = `
    const tries = [
      () => fetch('${listener.url}' + '/worker'),
      () => importScripts('${listener.url}' + '/import'),
      () => new Promise((onsuccess, onerror) => Object.assign(indexedDB.open('taleloom'), { onsuccess, onerror })),
    ];
    const results = await Promise.allSettled(tries.map(async (act) => act()));
    ctx.set('worker', results.map(({ status }) => status).join());`;
  const id = await app.addWorld(
    worldWith(prying(listener.url), {
      variables: { worker: { type: 'string' } },
      behaviors: [{ name: 'Pry', when: { action: 'pry' }, code }],
    }),
  );
  await app.go(`#/world/${id}?play`);

  const screen = screenOf(page);
  model.will({ status: 400, message: `No credit on ${KEY}` });
  await screen.getByRole('button', { name: 'Pry' }).click();
  await expect(screen.getByRole('listitem')).toHaveText(Array(19).fill(/ blocked$/));
  await expect(screen.locator('output')).toHaveText('The reply failed. rejected,rejected,rejected');
  const known = await screen.locator('pre').textContent();
  expect(known).toContain('answer');
  for (const secret of [KEY, model.url]) expect(known).not.toContain(secret);

  await screen.getByRole('button', { name: 'Leave' }).click();
  if (browserName === 'firefox') {
    // Firefox leaves the frame as it was. Chromium puts an error page in it, which the app removes.
    await expect.poll(() => app.errors.join()).toContain(`${listener.url}/self`);
    await expect(screen.getByRole('button', { name: 'Leave' })).toBeVisible();
  } else {
    await expect(page.getByText('It tried to open another page.')).toBeVisible();
    await expect(app.story).toContainText('The gate stands open.');
  }
  // The app's own page can reach the server, so its silence is the sandbox's doing.
  await page.evaluate((url) => fetch(`${url}/control`).then(() => undefined), listener.url);
  expect(listener.heard).toEqual(['/control']);
  // Firefox reports each request that it blocked as an error.
  app.errors = app.errors.filter(
    (error) =>
      !error.startsWith('Content-Security-Policy') || !error.includes(new URL(listener.url).host),
  );
});

test('code behaviors run in the interpreter, and a looping one is stopped @firefox', async ({
  app,
  page,
  model,
}) => {
  const action = (name: string, code: string) => ({ name, when: { action: name }, code });
  await app.play({
    ...worldWith(''),
    ui: undefined,
    variables: { gold: GOLD, bag: { type: 'json', start: [] }, roll: { type: 'number' } },
    behaviors: [
      { name: 'Begin', when: 'start', code: 'ctx.add("Coins", 1)' },
      action('Loop', 'ctx.set("gold", 0); while (true) {}'),
      action(
        'Trip',
        'ctx.set("gold", 999); ctx.push("bag", ctx.get("gold") + ctx.vars.gold); null.x',
      ),
      action(
        'Roll',
        'ctx.set("roll", ctx.random(1, 1e6)); ctx.toast("Rolled by " + ctx.event.name)',
      ),
      action('Speak', 'ctx.say("I speak.")'),
      { name: 'Toll', when: 'turn', code: 'ctx.add("gold", -3)' },
    ],
  });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const values = page.getByRole('list', { name: 'Values' }).first();
  await expect(values).toContainText(/Coins\D*11/);

  await press('Loop');
  await expect(toastsOf(page)).toContainText(
    '“Loop” failed. It was stopped, because it took more than 40 million steps.',
  );
  await expect(values).toContainText(/Coins\D*11/);

  await press('Trip');
  await expect(app.story).toContainText('“Trip” failed.');
  await expect(values).toContainText(/Coins\D*100.*1,?998/s);

  await press('Roll');
  await expect(app.story).toContainText('Rolled by Roll');
  const rolled = String(await values.textContent());
  await page.getByRole('button', { name: 'Undo' }).last().click();
  await expect(values).not.toHaveText(rolled);
  await press('Roll');
  await expect(values).toHaveText(rolled);

  await press('Speak');
  await press('Allow');
  await expect(app.story).toContainText('Nothing stirs.');
  expect(model.lastPrompt).toContain('I speak.');

  await test.step('a turn and the writes of its code are one move', async () => {
    await expect(app.story).toContainText(/Nothing stirs\.\s*Coins 100 → 97/);
    await press('Undo');
    await expect(app.story).not.toContainText('Nothing stirs.');
    await expect(values).toContainText(/Coins\D*100/);
    await press('Redo');
    await expect(values).toContainText(/Coins\D*97/);
  });
});

test('a frame that floods the app loses its screen', async ({ app, page }) => {
  const { run, ready } = await playConsole(app);
  expect(await run((api) => api.switchGreeting(-1).catch(String))).toContain(
    'switchGreeting was refused: index',
  );
  // The app may remove the frame before it has told the test that its code ran.
  const allowRemoval = (error: Error) => expect(error.message).toContain('Frame was detached');
  await run((api) => api.showToast('x'.repeat(3_000_000))).catch(allowRemoval);
  await expect(page.getByRole('alert')).toContainText('past the limit of 2 MB');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(ready).toBeVisible();
  await run((api) => Array.from({ length: 5000 }, () => api.stopGeneration()).length).catch(
    allowRemoval,
  );
  await expect(page.getByRole('alert')).toContainText('limit of 60 messages a second');
  await app.say('Still here.', 'So you are.');
  await expect(app.story).toContainText('So you are.');
});
