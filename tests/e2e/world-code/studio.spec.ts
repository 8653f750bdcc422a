import { readFileSync } from 'node:fs';
import { expect, test } from '../../support/app';
import { screenOf, worldWith } from './support';

test('code is written in Studio, with errors by line and a live preview', async ({ app, page }) => {
  const behaviors = [{ name: 'Earn', when: { action: 'earn' }, code: 'ctx.add("gold", 5);' }];
  await app.go(`#/studio/${await app.addWorld(worldWith('', { ui: undefined, behaviors }))}`);
  const screen = screenOf(page);
  const errors = page.getByRole('status', { name: 'Errors in the code' });
  const editor = (name: string) => page.getByRole('textbox', { name });
  async function more(name: string) {
    await page.getByRole('button', { name: 'More for the code' }).click();
    await page.getByRole('button', { name }).click();
  }

  await page
    .getByRole('navigation', { name: 'Outline' })
    .getByRole('button', { name: 'Code', exact: true })
    .click();
  await app.look('code-empty');
  await page.getByRole('button', { name: 'Write a whole screen' }).click();
  await expect(screen.locator('header')).toContainText('gold 10');
  await expect(page.locator('iframe')).toHaveAttribute('src', 'sandbox/host.html');
  await app.look('code-editor');

  await editor('index.tsx').fill('// The root.\nexport { default } from "./Purse";');
  await expect(errors).toContainText('There is no file "./Purse".');
  await expect(page.locator('.faulty')).toContainText('export { default }');
  await more('Add a file');
  await editor('File name').fill('my purse');
  await editor('File name').press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Use a name with no spaces');
  await editor('File name').fill('Purse.tsx');
  await editor('File name').press('Enter');

  const purse = (shown: string) =>
    `export default function Purse() {\n  const story = useStory();\n  return <button autoFocus onClick={() => story.executeAction('earn')}>{${shown}}</button>;\n}`;
  await editor('Purse.tsx').fill(purse('story.nothing.gold'));
  await expect(errors).toContainText(/reading 'gold'.*Purse\.tsx, line 3/s);
  await app.look('code-error');
  await page.getByLabel('File', { exact: true }).selectOption('index.tsx');
  await errors.getByRole('button').click();
  await expect(page.locator('.active-line.faulty')).toContainText('story.nothing');
  await editor('Purse.tsx').fill(purse('story.variables.gold'));
  await expect(screen.getByRole('button')).toHaveText('10');
  await expect(editor('Purse.tsx')).toBeFocused();
  await expect(errors.getByRole('button')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(editor('Purse.tsx')).not.toBeFocused();
  await screen.getByRole('button').click();
  await expect(screen.getByRole('button')).toHaveText('15');

  await page.getByLabel('File', { exact: true }).selectOption('Behavior: Earn');
  await editor('Behavior: Earn').fill('ctx.toast("a");\nconst = 1;');
  await expect(errors).toContainText('Behavior: Earn, line 2');
  await page.getByRole('button', { name: /^Undo/ }).first().click();
  await expect(editor('Behavior: Earn')).toHaveValue('ctx.add("gold", 5);');

  const download = page.waitForEvent('download');
  await more('Download the types');
  expect(readFileSync(await (await download).path(), 'utf8')).toContain(
    'declare function useStory()',
  );
});
