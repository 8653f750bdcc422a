import { partKey, partsOfKind, partName, refTo, type PartRef } from '../parts/parts';
import { wasSent, type Trace } from '$lib/engine/story/trace';
import { errorMessage } from '$lib/base/text';
import { hostOf } from '$lib/engine/world/joined';
import type { Script, World } from '$lib/engine/world/types';
import type { Session } from '$lib/session/session';
import { playStep, scratchStory, storyFor } from './play-script';
import { hasRules } from '$lib/engine/actions/find';

export interface TestFailure {
  /** Its place in the test's `steps`, from 0. */
  step: number;
  message: string;
}

export interface WorldTestResults {
  /** In the order of the world's `tests`. */
  tests: { name: string; failures: TestFailure[] }[];
  /** The actions that no test takes, the behaviors that none fires, and the conditional entries that none sends. */
  unreached: PartRef[];
}

/** The actions that were taken, the behaviors that fired and the entries that were sent. */
export function reachedBy({ fired, prompt, rulings = [] }: Trace): PartRef[] {
  return [
    ...rulings
      .filter(({ outcome }) => outcome !== 'refused')
      .map(({ action: id }): PartRef => ({ kind: 'action', id })),
    ...fired.map(({ id }): PartRef => ({ kind: 'behavior', id })),
    ...(prompt?.entries ?? []).filter(wasSent).map(({ id }): PartRef => ({ kind: 'entry', id })),
  ];
}

async function runTest(
  world: World,
  test: Script,
  onTrace: (trace: Trace) => void,
): Promise<TestFailure[]> {
  const failures: TestFailure[] = [];
  const watch = (session: Session): Session => {
    for (const { trace } of session.snapshot.path) onTrace(trace);
    session.on((event) => {
      if (event.type === 'node') onTrace(event.node.trace);
      if (event.type === 'passing') onTrace(event.trace);
    });
    return session;
  };
  let step = 0;
  try {
    let session = watch(await scratchStory(world, test));
    for (const each of test.steps) {
      if ('restart' in each) session = watch(await storyFor(each, session, test));
      const isUnanswered = 'say' in each && each.reply === undefined;
      const { error, refused, rulings } = isUnanswered
        ? {
            error: 'This step has no reply. A test calls no model, so write one.',
            refused: [],
            rulings: [],
          }
        : await playStep(session, test, each);
      const causes = refused.map(
        ({ directive, reason }) => ` ${directive} was refused: ${reason}.`,
      );
      for (const { action, reason } of rulings)
        if (reason) causes.push(` ${action} was refused: ${reason}`);
      if (error) failures.push({ step, message: error + causes.join('') });
      step++;
    }
  } catch (error) {
    failures.push({ step, message: errorMessage(error) });
  }
  return failures;
}

/** Plays a world's own tests through the turn pipeline, with no model. */
export async function runWorldTests(world: World): Promise<WorldTestResults> {
  const reached = new Set<string>();
  const note = (trace: Trace): void => reachedBy(trace).forEach((ref) => reached.add(partKey(ref)));
  const tests = [];
  for (const item of partsOfKind(world, 'test'))
    tests.push({ name: partName(item), failures: await runTest(world, item.data, note) });
  const host = hostOf(world);
  const wanted = [
    ...partsOfKind(host, 'action').filter(({ data }) => hasRules(data)),
    ...partsOfKind(host, 'behavior'),
    ...partsOfKind(host, 'entry').filter(({ data }) => data.if !== undefined),
  ];
  return { tests, unreached: wanted.filter((item) => !reached.has(partKey(item))).map(refTo) };
}
