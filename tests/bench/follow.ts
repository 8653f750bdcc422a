// What a second tab spends on following a short story and a very long one.
import { join } from 'node:path';
import { median } from './figures';
import { setStage, untilShown } from './stage';
import { withTurns } from './workload';

const TIMED_TURNS = 7;

async function follow(folder: string, scratch: string, turns: number) {
  const own = join(scratch, String(turns));
  await using stage = await setStage(withTurns(folder, join(own, 'story'), turns), own, {
    streamed: 0,
  });
  const { workload, requests } = stage;
  const open = async () => {
    const tab = await stage.newTab();
    await tab.app.go('#/play/bench');
    await untilShown(tab.app.page, workload.history.at(-1) ?? '');
    await tab.probe.settle();
    return tab;
  };
  const [writer, follower] = [await open(), await open()];
  const [shown, busy]: [number[], number[]] = [[], []];
  for (let turn = 0; turn < TIMED_TURNS; turn++) {
    await writer.app.composer.fill(workload.inputAt(turn));
    const before = await follower.probe.busyMs();
    const sent = stage.send(writer.probe);
    await follower.app.page.waitForFunction(
      (words) => document.querySelector('[data-story]')?.textContent.includes(words),
      workload.inputAt(turn),
      { polling: 10 },
    );
    shown.push(performance.now() - (requests[turn]?.at ?? NaN));
    await sent;
    busy.push((await follower.probe.busyMs()) - before);
  }
  const { page } = follower.app;
  const takeOver = page.getByRole('button', { name: 'Play here instead' });
  const pressedAt = await follower.probe.press(takeOver);
  await page.waitForFunction(() => !document.body.textContent.includes('open in another tab'));
  return {
    turns,
    shownMs: Math.round(median(shown)),
    busyMs: Math.round(median(busy)),
    takeOverMs: Math.round(performance.now() - pressedAt),
  };
}

export async function benchFollow(folder: string, scratch: string) {
  const cases = [await follow(folder, scratch, 20), await follow(folder, scratch, 20_000)];
  return { valid: cases.every(({ shownMs }) => shownMs >= 0), cases };
}
