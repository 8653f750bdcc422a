import { expect, test } from '../../support/app';
import { consoleOf, playConsole, toastsOf, worldWith } from './support';

test('code waits for the player, and gets no more of the persona than they allow', async ({
  app,
  page,
}) => {
  const code = 'export default function C() { window.latest = useStory(); return <h2>Ready</h2> }';
  const id = await app.addWorld(
    worldWith(code, {
      openings: [{ text: 'You were {{persona_backstory}}.' }],
      behaviors: [{ when: 'start', code: 'ctx.set("gold", 77)' }],
    }),
  );
  await app.seed({ settings: [{ name: `codeAccepted:${id}`, value: false }] });
  await app.seed({ personas: [{ id: 'ada', name: 'Ada', backstory: 'a smuggler' }] });
  // A new story starts with the persona last used.
  await app.play({ taleloom: 1, name: 'Plain' });
  await app.type('/character select Ada');
  await expect(toastsOf(page)).toContainText('Ada');

  await app.go(`#/world/${id}?play`);
  await expect(page.getByText('a determined author could leak')).toBeVisible();
  await expect(page.locator('iframe')).toHaveCount(0);
  await app.look('code-notice');
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  const world = consoleOf(page);
  await world
    .sees((api) => [api.variables.gold, api.messages[0]?.content])
    .toEqual([77, 'You were .']);

  await page.getByRole('button', { name: 'World code' }).click();
  await page.getByRole('switch', { name: 'Share your whole persona' }).click();
  await world.sees((api) => api.messages[0]?.content).toBe('You were a smuggler.');
  await page.reload();
  await world.sees((api) => api.messages[0]?.content).toBe('You were a smuggler.');
});

test('a notice covers none of a world’s screen, and an input method’s Enter submits nothing', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const world = await playConsole(app);
  await world.run((api) => api.showToast('A clue.'));
  await expect(toastsOf(page)).toContainText('A clue.');
  const [frame, toast] = await Promise.all([
    page.locator('iframe').boundingBox(),
    page.locator('.toast').boundingBox(),
  ]);
  expect(toast?.y).toBeGreaterThanOrEqual(Number(frame?.y) + Number(frame?.height));
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/docked.png` });

  const submitted = await world.run(() => {
    const form = document.body.appendChild(document.createElement('form'));
    const input = form.appendChild(document.createElement('input'));
    let count = 0;
    form.onsubmit = () => void count++;
    return [229, 13].map((keyCode) => {
      input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', keyCode, bubbles: true }));
      return count;
    });
  });
  expect(submitted).toEqual([0, 1]);
});
