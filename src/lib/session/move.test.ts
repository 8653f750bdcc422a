import { assert, expect, test } from 'vitest';
import { settingOf } from '$lib/engine/reply/directive';
import { scriptedModel } from '$lib/models/scripted';
import { worldOf } from '../../../tests/support/engine';
import { applyCorrection } from './verbs/act';
import { branchFrom, undo } from './verbs/move';
import { chooseOpening, switchOpening } from './verbs/open';
import { scratchStory } from '$lib/authoring/tests/play-script';
import { regenerate, send } from './verbs/send';

const world = worldOf(`
openings: [{ text: One. }, { text: Two. }]
variables: { gold: { type: number } }`);
const narrator = () => ({ model: scriptedModel('So.') });

test('what a behavior’s code wrote goes with the move that fired it', async () => {
  const runner = await scratchStory(world, { steps: [] });
  const notices: string[] = [];
  runner.on((event) => event.type === 'notice' && notices.push(event.notice.text));
  const codeSets = (gold: number) =>
    applyCorrection(runner, { source: 'code', writes: settingOf(world, { gold }), joined: true });
  const gold = () => runner.state.variables.gold;

  await codeSets(1);
  await undo(runner);
  expect(gold()).toBe(1);
  await switchOpening(runner, 1);
  expect(gold()).toBe(0);
  await chooseOpening(runner, 0);
  expect(gold()).toBe(1);

  const { node } = await send(runner, narrator(), 'Hello.');
  await codeSets(2);
  await codeSets(3);
  await undo(runner);
  expect([gold(), runner.state.turn]).toEqual([1, 0]);
  assert(node);
  await branchFrom(runner, node);
  expect(gold()).toBe(3);
  await regenerate(runner, narrator());
  expect([gold(), notices]).toEqual([1, []]);
});
