// The longest tasks with the processor slowed four times, from the moment that a story shows.
import { evidenceIn } from './figures';
import { openStory, scrollBack, setStage } from './stage';

const RATE = 4;

export async function benchSlowed(folder: string, scratch: string) {
  await using stage = await setStage(folder, scratch);
  const { workload, requests } = stage;
  const { app, probe } = await stage.newTab();
  await app.open();
  await probe.settle();
  await probe.cdp.send('Emulation.setCPUThrottlingRate', { rate: RATE });
  await probe.longestTaskMs();

  const openMs = await openStory(probe, workload.history.at(-1) ?? '');
  const opening = await probe.longestTaskMs();
  // The rest of the story and its indexes are still loading.
  await app.composer.pressSequentially(workload.inputAt(0), { delay: 10 });
  const typingAtOnce = await probe.longestTaskMs();
  const earlySendMs = Math.round(await stage.send(probe));
  const firstTurn = await probe.longestTaskMs();

  await probe.settle();
  await app.composer.pressSequentially(workload.inputAt(1), { delay: 10 });
  const typing = await probe.longestTaskMs();
  await stage.send(probe);
  await probe.settle();
  const streaming = await probe.longestTaskMs();
  await scrollBack(app);
  await probe.settle();
  const scrolling = await probe.longestTaskMs();
  return {
    valid: requests.every((request, turn) => evidenceIn(request, turn, workload).history > 20),
    openMs,
    earlySendMs,
    longestTaskMs: { opening, typingAtOnce, firstTurn, typing, streaming, scrolling },
  };
}
