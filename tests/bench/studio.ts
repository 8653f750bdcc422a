// Studio in a world of many entries: opening it, typing in an entry, and the lint and save that follow.
import { median } from './figures';
import { setStage } from './stage';

const EDITS = 4;

export async function benchStudio(folder: string, scratch: string) {
  await using stage = await setStage(folder, scratch, { withStory: false });
  const { world } = stage;
  const { app, probe } = await stage.newTab();
  const { page } = app;
  await app.open();
  await probe.settle();
  const start = performance.now();
  await page.evaluate((id) => void (location.hash = `#/studio/${id}`), world.id);
  await page.waitForFunction(() => document.querySelector('nav[aria-label=Outline] li button'));
  const openMs = Math.round(performance.now() - start);
  await probe.settle();

  const entry = world.entries.find(({ keys, always }) => keys?.length && !always);
  await page.getByRole('button', { name: entry?.name, exact: true }).first().click();
  const text = page.getByRole('textbox', { name: 'Text', exact: true });
  await text.focus();
  await page.keyboard.press('Control+End');
  await probe.settle();
  await probe.longestTaskMs();
  const edits: Record<'key' | 'after' | 'longest', number>[] = [];
  for (let edit = 0; edit < EDITS; edit++) {
    const words = ` Edit number ${edit}.`;
    const before = await probe.busyMs();
    await page.keyboard.type(words, { delay: 40 });
    const typed = await probe.busyMs();
    await page.waitForFunction(
      () => document.querySelector('h1 + p')?.textContent.includes('Saved'),
      null,
      { polling: 100 },
    );
    await probe.settle();
    edits.push({
      key: (typed - before) / words.length,
      after: (await probe.busyMs()) - typed,
      longest: await probe.longestTaskMs(),
    });
  }
  await page.reload();
  await page.getByRole('button', { name: entry?.name, exact: true }).first().click();
  const middle = (part: keyof (typeof edits)[0]) => Math.round(median(edits.map((it) => it[part])));
  return {
    valid: (await text.inputValue()).endsWith(`Edit number ${EDITS - 1}.`),
    entries: world.entries.length,
    openMs,
    keyMs: middle('key'),
    lintAndSaveMs: middle('after'),
    longestTaskMs: Math.max(...edits.map(({ longest }) => longest)),
  };
}
