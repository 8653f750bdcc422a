import { equal } from '$lib/base/json';
import { settingOf } from '$lib/engine/reply/directive';
import { isJoined, type StoryNode } from '$lib/engine/story/node';
import { openingsOf, openStory } from '$lib/engine/moves/open';
import type { Effect, SwitchTarget } from '$lib/engine/world/types';
import { applyNow } from './act';
import { endOfMove } from './move';
import type { StoryRunner } from '../core/open-story';

/** A story has one root for each opening. One that nothing follows yet is made afresh. */
async function openNow(runner: StoryRunner, index: number): Promise<StoryNode> {
  const opening = openingsOf(runner.world)[index]?.id;
  if (opening === undefined)
    throw new Error(`This world has no opening ${index}. They are counted from 0.`);
  const old = runner.tree
    .childrenOf(null)
    .find(({ input }) => input.kind === 'opening' && input.opening === opening);
  if (old && runner.tree.childrenOf(old.id).length) {
    await runner.moveTo(endOfMove(runner, old).id);
    return old;
  }
  const outcome = openStory(runner.sceneAfter(null), { opening });
  return runner.commit(
    runner.nodeFrom(null, { kind: 'opening', opening }, outcome, old && { id: old.id, at: old.at }),
  );
}

/** Starts afresh from an opening. */
export function chooseOpening(runner: StoryRunner, index = 0): Promise<StoryNode> {
  return runner.inOrder(() => openNow(runner, index));
}

export function openingIndex({ world, state }: StoryRunner): number {
  return Math.max(
    0,
    world.openings.findIndex(({ id }) => id === state.opening),
  );
}

/** For world code: another opening, keeping the writes and toggles made since the story began. */
export function switchOpening(runner: StoryRunner, index: number): Promise<void> {
  return runner.inOrder(async () => {
    const { world, state, path } = runner;
    const start = runner.stateAt(path[0]?.id ?? null);
    const firstMove = path.findIndex((node) => node.parent && !isJoined(node));
    const written = path
      .slice(firstMove < 0 ? path.length : firstMove)
      .flatMap(({ trace }) => trace.writes)
      .filter(
        ({ outcome, source, variable }) =>
          outcome !== 'refused' && source !== 'formula' && Object.hasOwn(world.variables, variable),
      );
    const values = Object.fromEntries(
      written.map(({ variable }) => [variable, state.variables[variable] ?? null]),
    );
    const switches = Object.entries(state.switches)
      .filter(([key, isOn]) => start.switches[key] !== isOn)
      .map(([key, isOn]): Effect => {
        const [, kind = '', id] = /^(\w+):(.*)$/s.exec(key) ?? [];
        const target = { [kind]: id } as SwitchTarget;
        return isOn ? { switchOn: target } : { switchOff: target };
      });
    const instructions = Object.entries(state.instructions)
      .filter(([id, instruction]) => !equal(start.instructions[id], instruction))
      .map(([id, { text, ...rest }]): Effect => ({ instruct: text, id, ...rest }));
    const context = state.context
      .filter((text) => !start.context.includes(text))
      .map((text): Effect => ({ context: text }));

    await openNow(runner, index);
    const effects = [...switches, ...instructions, ...context];
    await applyNow(runner, {
      kind: 'correction',
      source: 'code',
      writes: settingOf(world, values),
      effects,
      quiet: true,
    });
  });
}
