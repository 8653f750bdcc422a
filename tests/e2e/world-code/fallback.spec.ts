import { expect, test } from '../../support/app';
import { APOTHECARY } from '../../support/worlds';
import { screenOf, typeOver, worldWith } from './support';

const BUTTON = (handler: string) =>
  `export default () => <button onClick={() => { ${handler} }}>Go</button>;`;

test('code that fails gives way to the standard screen, with the error @firefox', async ({
  app,
  page,
}) => {
  const alert = page.getByRole('alert');
  const behaviors = [{ name: 'Begin', when: 'start', code: 'ctx.add("gold", 1)' }];
  await app.play(
    worldWith(
      { 'index.tsx': 'export { default } from "./a";', 'a.tsx': '\n\nconst = 1;' },
      { behaviors },
    ),
  );
  await expect(alert).toContainText('a.tsx, line 3: Unexpected token');
  await expect(page.getByRole('list', { name: 'Values' })).toContainText(/Coins\s*11/);
  await app.look('code-failed');

  const code = `export default function Root() {
    const { variables } = useStory();
    if (variables.gold > 10) variables.purse.open();
    return <Chat />;
  }`;
  await app.play(worldWith(code, { name: 'Throws' }));
  app.model.will('A coin. [gold: +1]');
  await typeOver(screenOf(page).getByLabel('Your move'), 'I look.');
  await screenOf(page).getByRole('button', { name: 'Send' }).click();
  await expect(alert).toContainText(/index\.tsx, line 3: .*undefined/);
  await expect(app.story).toContainText('A coin.');
});

test('the sandbox loads only for code, and the bar switches it off for good', async ({
  app,
  page,
}) => {
  const asked: string[] = [];
  page.on('response', async (response) => {
    const isCode = /\.(js|html)$/.test(response.url());
    if (
      isCode &&
      /storyPort|sandbox\/host|disableESTransforms/.test(await response.text().catch(() => ''))
    )
      asked.push(response.url());
  });
  await app.play(APOTHECARY);
  await app.say('Hello.');
  await expect(page.getByRole('button', { name: 'World code' })).toBeHidden();
  expect(asked, 'a world with no code loads none of the sandbox').toEqual([]);

  await app.play(worldWith(BUTTON('')));
  const go = screenOf(page).getByRole('button', { name: 'Go' });
  await go.click();
  expect(asked.length).toBeGreaterThan(2);

  await page.getByRole('button', { name: 'World code' }).click();
  await app.look('code-switch');
  await page.getByRole('switch', { name: 'Run this world’s code' }).click();
  await page.reload();
  await expect(app.story).toContainText('The gate stands open.');
  await expect(page.locator('iframe')).toHaveCount(0);
  await page.getByRole('button', { name: 'Switch it on' }).click();
  await expect(go).toBeVisible();
  await expect(page.getByText('This world runs its own code')).toBeHidden();
});

test('a story whose code hung the page reopens with it off', async ({
  app,
  page,
  context,
  site,
}) => {
  await app.play(worldWith(BUTTON('window.hang = () => { while (true) {} };')));
  const go = screenOf(page).getByRole('button', { name: 'Go' });
  await go.click();
  const story = page.url();
  const later = await context.newPage();
  await later.goto(site.url);
  await go.evaluate(() => void setTimeout(Reflect.get(window, 'hang'), 100));

  // The frame freezes the page and its heartbeat with it, or has a process of its own and is noticed.
  await later.waitForFunction(
    () =>
      localStorage.getItem('taleloom:codeOff:coded-stored') ??
      Date.now() - Number(localStorage.getItem('taleloom:codeBeat:coded-stored')) > 3500,
    null,
    { polling: 250 },
  );
  await page.close();
  await later.goto(story);
  await expect(later.getByRole('alert')).toContainText('stopped answering, so it is off');
  await expect(later.getByRole('region', { name: 'Story' })).toContainText('The gate stands open.');
  await expect(later.locator('iframe')).toHaveCount(0);
});

test('a page that froze is not taken to have closed in good order @firefox', async ({
  app,
  page,
}) => {
  await app.play(worldWith(BUTTON('')));
  await expect(screenOf(page).getByRole('button', { name: 'Go' })).toBeVisible();
  // As when a browser ends a script that has held the page for a minute, so as to leave it.
  await page.evaluate(() => {
    const frozenUntil = performance.now() + 60_000;
    performance.now = () => frozenUntil;
    dispatchEvent(new Event('pagehide'));
  });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('stopped answering, so it is off');
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('the sandbox starts for the first time offline @firefox', async ({ app, page, site }) => {
    const code = `export default function Root() {
      const { variables, executeAction } = useStory();
      return <button className="p-[7px]" onClick={() => executeAction('earn')}>{variables.gold} coins</button>;
    }`;
    const behaviors = [{ name: 'Earn', when: { action: 'earn' }, code: 'ctx.add("gold", 5)' }];
    const id = await app.addWorld(worldWith(code, { behaviors }));
    await page.waitForFunction(
      () => navigator.serviceWorker.controller?.state === 'activated',
      null,
      { timeout: 90_000 },
    );
    await app.drawPictures();
    site.stop();
    await page.reload();
    await expect(page.getByRole('link', { name: 'Play The Night Ferry' })).toBeVisible();
    await app.drawPictures();
    await app.go(`#/world/${id}?play`);
    const button = screenOf(page).getByRole('button');
    await expect(button).toHaveCSS('padding-top', '7px');
    await button.click();
    await expect(button).toHaveText('15 coins');
  });
});
