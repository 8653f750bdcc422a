import { equal, type JsonTable } from '$lib/base/json';
import { openingsOf, openStory } from '$lib/engine/moves/open';
import { settingOf } from '$lib/engine/reply/directive';
import type { OpeningInput, StoryNode } from '$lib/engine/story/node';
import type { Effect, SwitchTarget } from '$lib/engine/world/types';
import { afterCode } from '../core/code';
import { newNode } from '../core/new-node';
import type { OpenStory } from '../core/open-story';
import type { Press } from '../core/press';
import { beforeLastMove, branchFrom } from './move';

function openingAt({ world }: OpenStory, index: number): string {
  const opening = openingsOf(world)[index]?.id;
  if (opening === undefined)
    throw new Error(`This world has no opening ${index}. They are counted from 0.`);
  return opening;
}

async function newRoot(open: OpenStory, input: OpeningInput): Promise<StoryNode> {
  const scene = open.sceneAfter(null);
  return newNode(open, scene, input, await afterCode(open, scene, openStory(scene, input)));
}

/** A root that was neither played from nor edited is made afresh, since its world or persona may differ. */
async function openAt(open: OpenStory, input: OpeningInput, old?: StoryNode): Promise<void> {
  if (old && (old.edited || open.tree.childrenOf(old.id).length)) return branchFrom(open, old.id);
  const root = await newRoot(open, input);
  const isSame = old && equal([old.text, old.patch], [root.text, root.patch]);
  if (old && isSame) open.stand(old.id);
  else open.stage(old ? { ...root, replaces: old.id } : root);
  await open.commit(open.path.slice(0, 1));
}

const answersOf = (root: StoryNode | undefined): JsonTable | undefined =>
  root?.input.kind === 'opening' ? root.input.answers : undefined;

/** Starts afresh from an opening, counted from 0. The start form's answers stay, unless new ones are given. */
export function chooseOpening(
  open: OpenStory,
  index = 0,
  answers = answersOf(open.path[0]),
): Promise<void> {
  const opening = openingAt(open, index);
  const old = open.tree
    .childrenOf(null)
    .filter((root) => equal(answersOf(root), answers))
    .findLast(({ input }) => input.kind === 'opening' && input.opening === opening && !input.from);
  return openAt(open, { kind: 'opening', opening, ...(answers && { answers }) }, old);
}

/** Before the first move, the opening follows a change of world or persona. */
export async function renewOpening(open: OpenStory): Promise<void> {
  const { head } = open;
  if (head?.input.kind === 'opening') await openAt(open, head.input, head);
}

/** The writes and toggles made since the story began. */
function carriedFrom(open: OpenStory): NonNullable<OpeningInput['carried']> {
  const { world, state, path } = open;
  const [root, ...later] = path;
  const earlier = root?.input.kind === 'opening' ? root.input.carried : undefined;
  const start = open.stateAt(root?.id ?? null);
  const written = later
    .filter(({ input }) => !(input.kind === 'correction' && input.behavior && input.joined))
    .flatMap(({ trace }) => trace.writes)
    .filter(({ outcome, source }) => outcome !== 'refused' && source !== 'formula');
  const values = [...(earlier?.writes ?? []), ...written]
    .filter(({ variable }) => Object.hasOwn(world.variables, variable))
    .map(({ variable }) => [variable, state.variables[variable] ?? null]);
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
  return {
    writes: settingOf(world, Object.fromEntries(values)),
    effects: [...(earlier?.effects ?? []), ...switches, ...instructions, ...context],
  };
}

/** For world code: another opening, keeping the writes and toggles made since the story began. */
export async function switchOpening(open: OpenStory, index: number, press?: Press): Promise<void> {
  const { head } = open;
  const opening = openingAt(open, index);
  const from = (press?.isOpenAt(head) && beforeLastMove(open)?.id) || head?.id;
  const [carried, answers] = [carriedFrom(open), answersOf(open.path[0])];
  const root = await newRoot(open, { kind: 'opening', opening, carried, from, answers });
  open.stage(root);
  press?.made(root, head);
  await open.commit();
}
