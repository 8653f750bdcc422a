import { evaluate, evaluateSyntax } from '$lib/engine/expression/evaluate';
import { parseExpression } from '$lib/engine/expression/parse';
import { namesIn, type Syntax } from '$lib/engine/expression/syntax';
import { isTrue } from '$lib/engine/expression/values';
import type { Json } from '$lib/base/json';
import type { Message } from '$lib/engine/story/message';
import { declaredValues, scopeOf } from '$lib/engine/state/scope';
import type { StoryNode } from '$lib/engine/story/node';
import { newStory } from '$lib/engine/story/story';
import type { Trace } from '$lib/engine/story/trace';
import type { Script, ScriptStep, World } from '$lib/engine/world/types';
import { scriptedModel } from '$lib/models/scripted';
import { runCommand } from '$lib/session/commands/command';
import { storyCommands } from '$lib/session/commands/story';
import type { Narrator } from '$lib/session/turn/narrator';
import type { TurnResult } from '$lib/session/turn/turn';
import { withBundledRules } from '$lib/session/rules/bundled';
import { Session } from '$lib/session/session';

export interface StepResult {
  prompt: Message[];
  text: string;
  state: Record<string, Json>;
  refused: { directive: string; reason: string }[];
  notices: string[];
  /** A failed model call or expectation. */
  error: string | null;
}

/** Any fixed time would do. Saved tests rely on this one. */
const FIRST_TICK = Date.UTC(2025, 0, 1, 12);

/** A story in memory, at its opening, as a script sets it up. */
export async function scratchStory(
  world: World,
  script: Omit<Script, 'steps'> = {},
): Promise<Session> {
  const story = newStory(
    { id: 'scratch', worldId: world.id, name: script.name ?? '', seed: script.seed ?? 0 },
    Date.now(),
  );
  const session = new Session({
    world,
    story,
    persona: script.persona,
    rules: withBundledRules(script.rules),
  });
  await session.chooseOpening(script.opening, script.answers);
  return session;
}

function narratorOf(
  script: Script,
  step: { reply?: string; tracked?: Record<string, Json> },
  live?: Narrator,
): Narrator | undefined {
  const { reply, tracked } = step;
  const model = reply === undefined ? live?.model : scriptedModel(reply, script.context);
  if (!model || (reply === undefined && !tracked)) return live;
  if (!script.steps.some((other) => 'tracked' in other)) return { model };
  return {
    model,
    track: async () => ({
      tracking: tracked ? { values: tracked } : { failed: 'The script gave no answer.' },
    }),
  };
}

async function perform(
  session: Session,
  script: Script,
  step: ScriptStep,
  live?: Narrator,
): Promise<TurnResult> {
  if ('say' in step || 'regenerate' in step) {
    const narrator = narratorOf(
      script,
      { reply: 'say' in step ? step.reply : step.regenerate, tracked: step.tracked },
      live,
    );
    if (!narrator)
      return {
        error: 'This step has no reply. Write one, or name a model with --provider and --model.',
      };
    return 'say' in step ? session.send(narrator, step.say) : session.regenerate(narrator);
  }
  if ('undo' in step) await session.undo();
  else if ('action' in step) await session.act(step.action, step.params);
  else if ('clock' in step)
    await session.tick(step.clock, FIRST_TICK + script.steps.lastIndexOf(step));
  else if ('set' in step) await session.correct(step.set);
  else if ('command' in step) {
    const { answer } = await runCommand(storyCommands(session), step.command);
    if (answer) session.notify(answer);
  }
  return {};
}

const termsOf = (node: Syntax): Syntax[] =>
  node.kind === 'binary' && node.operator === 'and'
    ? [node.left, node.right].flatMap(termsOf)
    : [node];

/** Why an expectation does not hold, with the values that it read. */
function unmet(
  { snapshot: { world, state } }: Session,
  expectation: string | undefined,
): string | undefined {
  if (expectation === undefined) return undefined;
  const scope = scopeOf(world, state);
  const { value, error } = evaluate(expectation, scope);
  if (error !== undefined) return `Expected ${expectation}, but it fails: ${error}`;
  if (isTrue(value)) return undefined;
  // A saved step expects every value that it changed, and most of those still hold.
  const failed = termsOf(parseExpression(expectation)).filter(
    (term) => !isTrue(evaluateSyntax(term, scope).value ?? false),
  );
  const names = new Set(failed.flatMap(namesIn).map(({ name }) => name));
  const wanted = failed.map(({ start, end }) => expectation.slice(start, end));
  const actual = [...names].map((name) => `${name} is ${JSON.stringify(scope.read(name))}`);
  return `Expected ${wanted.join(' and ')}, but ${actual.join(' and ') || 'it is false'}.`;
}

const noticesOf = ({ notices, ending }: Trace): string[] => [
  ...notices.map(({ text }) => text),
  ...(ending ? [[ending.name, ending.text].filter(Boolean).join('\n')] : []),
];

/** Plays one step through the real turn pipeline. `live` answers a `say` that has no reply. */
export async function playStep(
  session: Session,
  script: Script,
  step: ScriptStep,
  live?: Narrator,
): Promise<StepResult> {
  const traces: Trace[] = [];
  const notices: string[] = [];
  const stopListening = session.on((event) => {
    if (event.type === 'notice') notices.push(event.notice.text);
    if (event.type === 'passing') traces.push(event.trace);
    if (event.type !== 'node') return;
    traces.push(event.node.trace);
    notices.push(...noticesOf(event.node.trace));
  });
  const { prompt, error } = await perform(session, script, step, live).finally(stopListening);
  const hasProse = ({ input }: StoryNode): boolean =>
    input.kind === 'opening' || input.kind === 'reply';
  return {
    prompt: prompt?.messages ?? [],
    text: session.snapshot.path.findLast(hasProse)?.text ?? '',
    state: declaredValues(session.snapshot.world, session.snapshot.state),
    refused: traces
      .flatMap(({ writes }) => writes)
      .flatMap(({ outcome, text, reason = '' }) =>
        outcome === 'refused' ? { directive: text, reason } : [],
      ),
    notices,
    error: error ?? unmet(session, step.expect) ?? null,
  };
}

export async function playScript(
  world: World,
  script: Script,
  live?: Narrator,
): Promise<StepResult[]> {
  const session = await scratchStory(world, script);
  const results: StepResult[] = [];
  for (const step of script.steps) results.push(await playStep(session, script, step, live));
  return results;
}
