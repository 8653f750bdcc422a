import type { Json, JsonTable } from '$lib/base/json';
import type { Message } from '$lib/engine/story/message';
import { findMember, NARRATOR } from '$lib/engine/state/cast';
import { declaredValues } from '$lib/engine/state/scope';
import { isKnownAction } from '$lib/engine/actions/find';
import { joinKept, keptValues } from '$lib/engine/state/kept';
import { proseOf, type StoryNode } from '$lib/engine/story/node';
import type { Ruling } from '$lib/engine/story/ruling';
import { newStory } from '$lib/engine/story/story';
import type { Trace } from '$lib/engine/story/trace';
import type { Script, ScriptStep, World } from '$lib/engine/world/types';
import { scriptedModel } from '$lib/models/scripted';
import { runCode } from '$lib/sandbox/interpreter/run-code';
import { runCommand } from '$lib/session/commands/command';
import { storyCommands } from '$lib/session/commands/story';
import type { Narrator } from '$lib/session/turn/narrator';
import { withBundledRules } from '$lib/session/rules/bundled';
import { Session } from '$lib/session/session';
import type { Sending } from '$lib/session/verbs/send';
import { failedCheck } from './expectations';
import { narratorOf } from './scripted-narrator';
import { textOf } from '$lib/engine/rewrites/spans';
import { loadTexts } from '$lib/sandbox/texts/load-texts';

export interface PlayedStep {
  prompt: Message[];
  text: string;
  /** The same as the screen is given it, with its Markdown and HTML. */
  shown: string;
  state: Record<string, Json>;
  refused: { directive: string; reason: string }[];
  notices: string[];
  rulings: Pick<Ruling, 'action' | 'params' | 'outcome' | 'reason' | 'roll' | 'against'>[];
  /** Its name, or empty. */
  ending: string;
  /** A failed model call or expectation. */
  error: string | null;
}

const NO_REPLY = {
  error: 'This step has no reply. Write one, or name a model with --provider and --model.',
};

/** Any fixed time would do. Saved tests rely on this one. */
const FIRST_TICK = Date.UTC(2025, 0, 1, 12);

/** A story in memory, at its opening, as a script sets it up. */
export async function scratchStory(
  world: World,
  script: Omit<Script, 'steps'> = {},
  { kept, dice, loreOnly }: { kept?: JsonTable; dice?: number[]; loreOnly?: boolean } = {},
): Promise<Session> {
  const story = newStory(
    { id: 'scratch', worldId: world.id, name: script.name ?? '', seed: script.seed ?? 0, kept },
    Date.now(),
  );
  const session = new Session({
    world,
    story,
    persona: script.persona,
    rules: withBundledRules(script.rules),
    runCode,
    loadTexts,
    loreOnly,
  });
  session.fixDice(dice);
  await session.chooseOpening(script.opening, script.answers);
  session.fixDice();
  return session;
}

/** The story in which to play a step: this one, or after `restart` the world's next. */
export async function storyFor(
  step: ScriptStep,
  session: Session,
  script: Script,
): Promise<Session> {
  if (!('restart' in step)) return session;
  const { world, state, story } = session.snapshot;
  const kept = joinKept(story.kept ?? {}, keptValues(world, state));
  const next = await scratchStory(
    world,
    { ...script, seed: `${story.seed}+` },
    { kept, dice: step.dice },
  );
  await next.change({ rules: story.rules });
  return next;
}

function unknownAction(world: World, step: ScriptStep): string | undefined {
  const attempts = 'say' in step ? (step.does ?? []) : 'action' in step ? [step] : [];
  return attempts.find(({ action }) => !isKnownAction(world, action))?.action;
}

/** Does what a step says, and checks nothing. */
export async function performStep(
  session: Session,
  script: Script,
  step: ScriptStep,
  live?: Narrator,
): ReturnType<typeof perform> {
  session.fixDice('dice' in step ? step.dice : undefined);
  const result = await perform(session, script, step, live);
  session.fixDice();
  return result;
}

function unknownMember(world: World, step: ScriptStep): string | undefined {
  const ids = 'say' in step ? [step, ...(step.also ?? [])].map(({ speaker }) => speaker) : [];
  const named = 'member' in step ? [step.member] : ids.filter((id) => id !== NARRATOR);
  return named.find((id) => !findMember(world, id));
}

/** A scripted reply is one speaker's, however many the words address. */
function castingOf({
  speaker,
  also,
  whisper,
  reply,
}: Extract<ScriptStep, { say: string }>): Sending {
  const speakers = (speaker ?? also) && [
    speaker ?? NARRATOR,
    ...(also ?? []).map((it) => it.speaker),
  ];
  return {
    speakers: speakers || undefined,
    whisper,
    most: reply === undefined || also ? undefined : 1,
  };
}

async function perform(
  session: Session,
  script: Script,
  step: ScriptStep,
  live?: Narrator,
): Promise<{ error?: string; prompt?: { messages: Message[] } }> {
  const unknown = unknownAction(session.snapshot.world, step);
  if (unknown !== undefined) return { error: `There is no action "${unknown}" in this world.` };
  const stranger = unknownMember(session.snapshot.world, step);
  if (stranger !== undefined) return { error: `There is no "${stranger}" in this world’s cast.` };
  if ('ask' in step) {
    const model =
      step.reply === undefined ? live?.model : scriptedModel(step.reply, script.context);
    if (!model) return NO_REPLY;
    const { answer, error, prompt } = await session.ask(model, step.ask);
    if (!error) session.notify(answer);
    return { error, prompt: { messages: prompt } };
  }
  if ('say' in step || 'regenerate' in step) {
    const narrator = narratorOf(script, step, live);
    if (!narrator) return NO_REPLY;
    return 'say' in step
      ? session.send(narrator, step.say, { attempts: step.does, ...castingOf(step) })
      : session.regenerate(narrator, step.hint);
  }
  if ('undo' in step) await session.undo();
  else if ('action' in step) await session.act(step.action, step.params);
  else if ('clock' in step)
    await session.tick(step.clock, FIRST_TICK + script.steps.lastIndexOf(step));
  else if ('member' in step)
    await session.direct({ member: step.member, muted: step.muted, away: step.away });
  else if ('set' in step) await session.correct(step.set);
  else if ('command' in step) {
    const { answer } = await runCommand(storyCommands(session), step.command);
    if (answer) session.notify(answer);
  }
  return {};
}

const noticesOf = ({ notices, untrue = [], ending }: Trace): string[] => [
  ...untrue,
  ...notices.map(({ text }) => text),
  ...(ending ? [[ending.name, ending.text].filter(Boolean).join('\n')] : []),
];

/** Plays one step through the real turn pipeline. `live` answers a `say` that has no reply. */
export async function playStep(
  session: Session,
  script: Script,
  step: ScriptStep,
  live?: Narrator,
): Promise<PlayedStep> {
  const traces = 'restart' in step ? session.snapshot.path.map(({ trace }) => trace) : [];
  const notices = traces.flatMap(noticesOf);
  const stopListening = session.on((event) => {
    if (event.type === 'notice') notices.push(event.notice.text);
    if (event.type === 'passing') traces.push(event.trace);
    if (event.type !== 'node') return;
    traces.push(event.node.trace);
    notices.push(...noticesOf(event.node.trace));
  });
  const { prompt, error } = await performStep(session, script, step, live).finally(stopListening);
  const messages = prompt?.messages ?? [];
  const hasProse = ({ input }: StoryNode): boolean =>
    input.kind === 'opening' || input.kind === 'reply';
  const newest = session.snapshot.path.findLast(hasProse);
  return {
    prompt: messages,
    text: newest ? proseOf(newest) : '',
    shown: newest ? textOf(session.shown(newest).spans) : '',
    state: declaredValues(session.snapshot.world, session.snapshot.state),
    refused: traces
      .flatMap(({ writes }) => writes)
      .flatMap(({ outcome, text, reason = '' }) =>
        outcome === 'refused' ? { directive: text, reason } : [],
      ),
    notices,
    rulings: traces
      .flatMap(({ rulings = [] }) => rulings)
      .map(({ action, params, outcome, reason, roll, against }) => ({
        action,
        params,
        outcome,
        reason,
        roll,
        against,
      })),
    ending: session.snapshot.state.ending?.name ?? '',
    error: error ?? failedCheck(session, step, messages, notices) ?? null,
  };
}

export async function playScript(
  world: World,
  script: Script,
  live?: Narrator,
): Promise<PlayedStep[]> {
  let session = await scratchStory(world, script);
  const results: PlayedStep[] = [];
  for (const step of script.steps) {
    session = await storyFor(step, session, script);
    results.push(await playStep(session, script, step, live));
  }
  return results;
}
