// Turns a played story into a world test.
import { patched } from '../edit/fields';
import { inExpression } from '../edit/spelling';
import { openingIndex } from '$lib/engine/moves/open';
import { namesIn } from '$lib/engine/expression/syntax';
import { equal, isContainer, type Json } from '$lib/base/json';
import { resolveName, tryParse } from '../references/names';
import { findMember, NARRATOR } from '$lib/engine/state/cast';
import { isReply, type StoryNode } from '$lib/engine/story/node';
import type { Script, ScriptStep, World } from '$lib/engine/world/types';
import { playStep, scratchStory, storyFor } from './play-script';
import type { Session } from '$lib/session/session';
import { withPresentIds } from '../edit/rename';

const LONGEST_EXPECTED = 120;

/** Undefined for an opening, an unfinished reply, or a further answer, which is in its turn's step. */
export function stepOf(
  session: Session,
  { id, input, unfinished, depth }: StoryNode,
): ScriptStep | undefined {
  if (input.kind === 'opening' || unfinished) return undefined;
  if (input.kind === 'reply') {
    const { said, attempts, raw, tracking, closing, speaker = NARRATOR, whisper, follows } = input;
    if (follows) return undefined;
    const { world, path } = session.snapshot;
    const also: { speaker: string; reply: string }[] = [];
    for (let next; (next = path[depth + 1 + also.length]) && isReply(next) && next.input.follows;)
      also.push({
        speaker: findMember(world, next.input.speaker)?.id ?? NARRATOR,
        reply: next.input.raw,
      });
    return {
      say: said,
      ...(world.cast?.length && { speaker: findMember(world, speaker)?.id ?? NARRATOR }),
      ...(whisper && { whisper }),
      ...(attempts && { does: attempts }),
      reply: raw,
      ...(also.length > 0 && { also }),
      ...(closing && { closing }),
      ...(tracking && 'values' in tracking && { tracked: tracking.values }),
    };
  }
  if (input.kind === 'action') {
    const { action, params } = input;
    return typeof action === 'string' ? { action, ...(params && { params }) } : action;
  }
  if (input.cast) return input.cast;
  const { variables } = session.stateAt(id);
  const values = input.writes.map(({ op, variable, path, value = null }): [string, Json] =>
    op === 'set' ? [[variable, ...path].join('.'), value] : [variable, variables[variable] ?? null],
  );
  return { set: Object.fromEntries(values) };
}

/** What was done on a story's path, with no expectations. */
export function scriptOf(session: Session): Script {
  const { seed } = session.snapshot.story;
  const opening = openingIndex(session.snapshot);
  const played = {
    ...(seed !== 0 && { seed }),
    ...(opening > 0 && { opening }),
    steps: session.snapshot.path.flatMap((node) => stepOf(session, node) ?? []),
  };
  return withPresentIds(session.snapshot.world, played);
}

function clauseFor(id: string, value: Json): string | undefined {
  const printed = JSON.stringify(value);
  if (printed.length <= LONGEST_EXPECTED) return `${inExpression(id)} == ${printed}`;
  return isContainer(value)
    ? `len(${inExpression(id)}) == ${Object.keys(value).length}`
    : undefined;
}

/** The variables and built-in names that an expectation reads. */
function readBy(world: World, expectation = ''): string[] {
  const syntax = tryParse(expectation);
  return (syntax ? namesIn(syntax) : []).flatMap(({ name }) => {
    const found = resolveName(world, name);
    return typeof found === 'object' ? found.id : (found ?? []);
  });
}

/** Plays a script, and has each step expect what came of the values that it changed, tried to or asked about. */
export async function withExpectations(world: World, script: Script): Promise<Script> {
  let session = await scratchStory(world, script);
  const steps: ScriptStep[] = [];
  for (const step of script.steps) {
    const { head, state: before } = session.snapshot;
    session = await storyFor(step, session, script);
    const { state: values } = await playStep(session, script, step);
    const writes =
      session.snapshot.head === head ? [] : (session.snapshot.head?.trace.writes ?? []);
    const tried = new Set([
      ...writes.map(({ variable }) => variable),
      ...readBy(world, step.expect),
    ]);
    const clauses = Object.entries(values)
      .filter(([id, value]) => tried.has(id) || !equal(value, before.variables[id]))
      .flatMap(([id, value]) => clauseFor(id, value) ?? []);
    const ending = session.snapshot.state.ending?.name;
    if ((tried.has('ending') || ending !== before.ending?.name) && !Object.hasOwn(values, 'ending'))
      clauses.push(`ending == ${JSON.stringify(ending ?? '')}`);
    // A step that only checks cannot do without an expectation.
    const fallback =
      Object.keys(step).join() === 'expect' ? `turn == ${session.snapshot.state.turn}` : undefined;
    steps.push(patched(step, { expect: clauses.join(' and ') || fallback }));
  }
  return { ...script, steps };
}
