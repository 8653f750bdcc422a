import { existsSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from '../support/app';
import { pause } from '../support/mock-model';
import { GOLD, toastsOf } from './world-code/support';

const LIFE = `${process.env.SAMPLES ?? '../shared/samples'}/game-cards/rx-life.json`;

const frameAt = (page: Page, nth: number) =>
  page.locator('iframe').nth(nth).contentFrame().frameLocator('iframe');
const fenced = (body: string) => `\n\`\`\`html\n<body>${body}</body>\n\`\`\`\n`;
const cardWith = (opening: string, ...rewrites: [find: string, replace: string][]) => ({
  taleloom: 1,
  name: 'Card',
  openings: [{ text: opening }, { text: 'Another dawn.' }],
  variables: { gold: GOLD },
  rewrites: rewrites.map(([find, replace], i) => ({ id: `r${i}`, find, replace, for: 'screen' })),
});

test('markup keeps to its message, and is readable as it streams', async ({ app, page, model }) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await app.play(cardWith('Plain.'));
  await app.say('Look', 'Still <b>plain</b>.');
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').length);
  expect(
    await page.evaluate(() => [...document.querySelectorAll('*')].some((it) => it.shadowRoot)),
  ).toBe(false);

  const { paused, resume } = pause();
  model.will([
    '<!-- plan --><scene>\n<style>:host,.cover{position:fixed!important;inset:0;z-index:99999}button{display:none}</style>',
    '<p style="color:#eee">Pale *words*</p><div cla',
    paused,
    `ss="cover" popover style="background:url(${model.url}/a.png)"></div><img src="${model.url}/b.png" onerror="document.title='ran'"><a href="#/settings">away</a></scene>`,
  ]);
  await app.type('Go on');
  const markup = app.story.locator('.markup body');
  await expect(markup).toHaveText('Pale words');
  await expect(markup.locator('em')).toBeVisible();
  expect(
    await page.evaluate(() => performance.getEntriesByType('resource').length),
  ).toBeGreaterThan(loaded + 1);
  resume();
  await expect(page.getByRole('button', { name: 'Load for this world' })).toBeVisible();
  await expect(markup.locator('[href], [popover], [onerror], [src]')).toHaveCount(0);
  await expect(markup.getByText('Pale')).not.toHaveCSS('color', 'rgb(238, 238, 238)');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(markup.getByText('Pale')).toHaveCSS('color', 'rgb(238, 238, 238)');
  // The app's controls are neither hidden nor covered.
  await app.say('Again', 'Done.');
  expect(asked.filter((url) => url.endsWith('.png') && url.startsWith(model.url))).toEqual([]);
});

test('a panel reads its own values, writes after a press and follows Undo @firefox', async ({
  app,
  page,
}) => {
  const panel = fenced(`<p id="gold"></p><p id="note"></p><script>
    const pay = () => updateVariablesWith((all) => (_.update(all, 'stat_data.gold', (n) => n - 1), all));
    pay();
    playFanfare();
    $(() => {
      $('#gold').text('Gold ' + getAllVariables().stat_data.gold);
      $('#note').html(\`$1<button onclick="buy()">Buy</button>\`);
    });
    async function buy() { await pay(); await pay(); $('#gold').text('Paid'); }
  </script>`);
  await app.play(cardWith('Dawn. <panel>new</panel>', ['/<panel>(.*?)<\\/panel>/s', panel]));
  const [first, second] = [frameAt(page, 0), frameAt(page, 1)];
  await expect(first.getByText('Gold 10')).toBeVisible();

  const run = 'document.body.dataset.ran=1';
  await app.say(
    'Dig',
    `Coins. [gold: +5] <panel>\`;${run};\`<img src="data:," onerror="${run}"></script><script>${run}</script></panel>${fenced(`Written<script>${run}</script>`)}`,
  );
  await expect(second.getByText('Gold 15')).toBeVisible();
  await expect(app.story.getByText('Written')).toBeVisible();
  await expect(page.locator('iframe')).toHaveCount(2);
  await expect(second.locator('body')).not.toHaveAttribute('data-ran');
  await expect(first.getByText('Gold 10')).toBeVisible();

  await first.getByRole('button', { name: 'Buy' }).click();
  await expect(toastsOf(page)).toContainText('Only the newest message');
  await second.getByRole('button', { name: 'Buy' }).click();
  await expect(second.getByText('Paid')).toBeVisible();
  await expect(app.story).toContainText('14 → 13');
  await page.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect(second.getByText('Gold 15')).toBeVisible();
  await page.reload();
  await expect(second.getByText('Gold 15')).toBeVisible();
  await expect(toastsOf(page).getByText('calls playFanfare')).toHaveCount(1);

  const reach = await second.locator('body').evaluate(async (_, address) => {
    const tries = [
      () => top?.document.title,
      () => indexedDB.open('taleloom'),
      () => fetch(address),
    ];
    const outcomes = await Promise.allSettled(tries.map(async (it) => it()));
    return [...outcomes.map(({ status }) => status), parent.document.body.children.length];
  }, app.model.url);
  expect(reach).toEqual(['rejected', 'rejected', 'rejected', 2]);

  await page.getByRole('button', { name: 'World code' }).click();
  await page.getByRole('switch', { name: 'Run this world’s code' }).click();
  await expect(page.locator('iframe')).toHaveCount(0);
  await expect(app.story).toContainText('needs the world’s code');
  // Firefox reports as errors what the frame's own policy refused: the reply's scripts, and the fetch.
  const isRefusal = (error: string) =>
    /^Content-Security-Policy.*(script-src-(attr|elem)\).*“script-src 'nonce-)/.test(error) ||
    (error.startsWith('Content-Security-Policy') && error.includes(app.model.url));
  app.errors = app.errors.filter((error) => !isRefusal(error));
});

test('a script picks an opening, and a story that one hung reopens with them off', async ({
  app,
  page,
  context,
}) => {
  await app.play(
    cardWith(
      'Pick.\n<button onclick="setChatMessages([{ message_id: 0, swipe_id: 1 }])">Dawn</button>',
    ),
  );
  const pick = frameAt(page, 0).getByRole('button', { name: 'Dawn' });
  await pick.click();
  await expect(app.story).toContainText('Another dawn.');
  await page.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect(pick).toBeVisible();

  const [story, later] = [page.url(), await context.newPage()];
  await later.goto(app.site.url);
  await pick.evaluate(() => void setTimeout(new Function('for (;;);'), 100));
  await later.waitForFunction(
    () =>
      localStorage.getItem('taleloom:codeOff:card-stored') ??
      Date.now() - Number(localStorage.getItem('taleloom:codeBeat:card-stored') ?? Infinity) > 3500,
    null,
    { polling: 250 },
  );
  await page.close();
  await later.goto(story);
  await expect(later.getByRole('alert')).toContainText('stopped answering, so it is off');
  await expect(later.getByRole('region', { name: 'Story' })).toContainText('Pick.');
  await expect(later.locator('iframe')).toHaveCount(0);
});

test('a form keeps what was filled in through a failed send, an Undo and a reload', async ({
  app,
  page,
  model,
}) => {
  const form = fenced(`<input id="who" aria-label="Who"><p id="echo"></p>
    <label><input type="radio" name="side" checked>Sea</label>
    <label><input type="radio" name="side" id="land">Land</label>
    <button id="more">Stronger</button>
    <button onclick="this.disabled = true; triggerSlash('/send I am ' + who.value + ' | /trigger')">Begin</button>
    <script>who.oninput = () => (echo.textContent = 'Hello ' + who.value); 
    let might = 0;
    more.onclick = () => (more.textContent = 'Stronger: ' + ++might);
    getAllVariables();</script>`);
  await app.play(cardWith('<form/>', ['<form/>', form]));
  const frame = frameAt(page, 0);
  const expectFilled = async () => {
    await expect(frame.getByLabel('Who')).toHaveValue('Ada');
    await expect(frame.getByLabel('Land')).toBeChecked();
    await expect(frame.getByText('Hello Ada')).toBeVisible();
    await expect(frame.getByText('Stronger: 2')).toBeVisible();
  };
  await frame.getByLabel('Who').click();
  await page.keyboard.type('Ada');
  await frame.getByLabel('Land').check();
  await frame.getByText('Stronger').dblclick();
  model.will({ status: 402, message: 'No credit.' });
  await frame.getByRole('button', { name: 'Begin' }).click();
  await expect(page.getByRole('alert')).toContainText('No credit.');
  await expectFilled();
  model.will('Welcome. [gold: +1]');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(app.story).toContainText('Welcome.');
  await page.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect(app.story).not.toContainText('Welcome.');
  await expectFilled();
  await page.reload();
  await expectFilled();
  await expect(frame.getByRole('button', { name: 'Begin' })).toBeEnabled();
  expect(model.requests).toHaveLength(2);
});

test('a panel that cannot be fetched says so once', async ({ app }) => {
  const panel = fenced(`<script src="https://example.invalid/panel.js"></script>`);
  await app.play(cardWith('Dawn. <panel/>', ['<panel/>', panel]));
  await expect(app.story).toContainText('fetches its own panel');
  await app.say('Look', 'Noon. <panel/>');
  await expect(app.story).toContainText('Noon.');
  await expect(app.page.locator('iframe')).toHaveCount(0);
  await expect(app.story).not.toContainText('fetches its own panel');
});

test('a card’s start form begins the story', async ({ app, page, model }) => {
  test.skip(!existsSync(LIFE), 'It needs the sample cards.');
  await app.connect();
  await page.locator('input[type=file]').setInputFiles(LIFE);
  await page.getByRole('dialog').getByRole('button', { name: 'Play' }).click();
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  const form = frameAt(page, 0);
  await form.locator('#fName').fill('Ada Quill');
  model.will({ status: 402, message: 'No credit.' });
  await form.locator('#bDone').click();
  await expect(page.getByRole('alert')).toContainText('No credit.');
  const first = model.lastPrompt;
  await app.composer.clear();
  await page.reload();
  await expect(form.locator('#fName')).toHaveValue('Ada Quill');
  model.will('The alarm rings.');
  await form.locator('#bDone').click();
  await expect(app.story).toContainText('The alarm rings.');
  expect(model.lastPrompt).toContain('"name": "Ada Quill"');
  expect(model.lastPrompt).toBe(first);
  await expect(app.composer).toHaveValue('');
  await expect(app.story).not.toContainText('LIFERP');
});

test('rewrites are made in Studio and in Settings, with before and after', async ({
  app,
  page,
}) => {
  const field = (name: string) => page.getByRole('textbox', { name, exact: true });
  const after = page.getByRole('group', { name: 'After' });
  const id = await app.addWorld(cardWith('Tea at the [inn].'));
  await app.go('#/settings/rewrites');
  await page.getByRole('button', { name: 'New rewrite' }).click();
  await field('Before').fill('More tea?');
  await field('Find').fill('/(tea/gi');
  await expect(after).toContainText('was left out');
  await field('Find').fill('/tea/gi');
  await field('Replace with').fill('Ale');
  await expect(after).toContainText('More Ale?');
  await app.look('own-rewrite');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('switch', { name: 'Use these in every story' })).toBeChecked();

  await app.go(`#/studio/${id}`);
  await page.getByRole('button', { name: 'Rewrites', exact: true }).click();
  await page.getByRole('button', { name: 'Add rewrite' }).click();
  await field('Find').fill('/\\[(\\w+)\\]/g');
  await field('Replace with').fill('<span style="font-weight: 800">$1</span>');
  await expect(after.getByText('inn', { exact: true })).toHaveCSS('font-weight', '800');
  await app.look('studio-rewrite');
  await app.go(`#/world/${id}?play`);
  await expect(app.story).toContainText('Ale at the inn.');
});
