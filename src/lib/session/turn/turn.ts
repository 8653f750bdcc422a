// The one turn pipeline. Play, playtest, auto-play, scripts and the command line all come through here.
import type { Prompt } from '$lib/engine/prompt/build';
import { parseReply } from '$lib/engine/reply/parse-reply';
import type { ReplyInput, StoryNode, Tracking } from '$lib/engine/story/node';
import { emptyTrace } from '$lib/engine/story/trace';
import { afterDirectives, beginTurn, finishTurn, trackingQuestion } from '$lib/engine/moves/turn';
import { errorMessage } from '$lib/base/text';
import { Checkpoints } from './checkpoints';
import { LiveReply } from '../core/live-reply';
import { narrate } from './narrate';
import type { Narrator } from './narrator';
import { promptFor } from './prompt';
import type { StoryRunner } from '../core/open-story';

export interface ReplyRequest {
  parent: string;
  said: string;
  /** A reply to go on from, or with `asWritten` to finish without calling the narrator. */
  earlier?: StoryNode & { input: ReplyInput };
  asWritten?: boolean;
}

export interface ReplyResult {
  /** Absent if nothing came of it. The player's words are then the caller's to keep. */
  node?: StoryNode;
  /** For the player: the cause and the fix. A stop is no error. */
  error?: string;
  prompt?: Prompt;
}

const EMPTY_REPLY = 'The model sent an empty reply. Send again, or choose another model.';

function startLive(
  runner: StoryRunner,
  { parent, said, earlier, asWritten }: ReplyRequest,
  blank: StoryNode,
): LiveReply {
  const { world, tree } = runner;
  // An unfinished reply is completed in place, unless later turns already stand on it.
  const id = earlier?.unfinished && !tree.childrenOf(earlier.id).length ? earlier.id : blank.id;
  if (!earlier) return new LiveReply(world, id, parent, said);
  const { settled, text } = parseReply(world, earlier.input.raw);
  const joint = /[.!?…"”*)。！？」]$/.test(text)
    ? '\n\n'
    : /[\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}，]$/u.test(text)
      ? ''
      : ' ';
  const live = asWritten
    ? new LiveReply(world, id, parent, said)
    : new LiveReply(world, id, parent, said, settled.trimEnd(), joint);
  if (asWritten) live.received = earlier.input.raw;
  return live;
}

export async function reply(
  runner: StoryRunner,
  narrator: Narrator,
  request: ReplyRequest,
): Promise<ReplyResult> {
  const { parent, said, earlier, asWritten } = request;
  const { model, track } = narrator;
  const before = runner.stateAt(parent);
  const turn = beginTurn(runner.sceneAfter(parent, { said, model: model.id }), before);
  const blank = runner.nodeFrom(
    parent,
    { kind: 'reply', said, raw: '' },
    { state: before, trace: emptyTrace(), text: '' },
  );
  const live = startLive(runner, request, blank);
  const { signal } = live.controller;
  let prompt: Prompt | undefined;

  const build = (budget: number): Prompt => {
    const continues = earlier && !asWritten;
    const shown = continues ? afterDirectives(turn, earlier.input) : turn;
    const options = {
      budget,
      rates: model.rates,
      tracking: Boolean(track),
      continuing: continues ? earlier.text : undefined,
    };
    return (prompt = promptFor(runner, shown, options));
  };
  const common = (): Partial<StoryNode> => {
    const usage = [...(live.id === earlier?.id ? (earlier.usage ?? []) : []), ...live.usage];
    const thinking = live.thinking || earlier?.thinking;
    return { id: live.id, ...(usage.length > 0 && { usage }), ...(thinking && { thinking }) };
  };
  const unfinished = (): StoryNode => ({
    ...blank,
    ...common(),
    input: { kind: 'reply', said, raw: live.raw },
    text: live.text,
    trace: { ...emptyTrace(), prompt: prompt?.record },
    unfinished: true,
  });
  const checkpoints = new Checkpoints(() => {
    if (live.text) void runner.saver.save({ ...runner.story, head: live.id }, [unfinished()]);
  });
  const progress = (): void => {
    runner.emit({ type: 'stream' });
    checkpoints.grew();
  };
  const end = async (node: StoryNode | undefined, error?: string): Promise<ReplyResult> => {
    checkpoints.end();
    runner.live = undefined;
    await (node ? runner.commit(node, prompt) : runner.update({}));
    return { node, error, prompt };
  };

  runner.live = live;
  runner.emit({ type: 'change' });
  try {
    if (!asWritten) await narrate(model, live, build, progress);
    const added = parseReply(runner.world, live.received);
    if (!added.text && !added.directives.length) return await end(undefined, EMPTY_REPLY);

    let tracking: Tracking | undefined;
    const question = track && trackingQuestion(turn, parseReply(runner.world, live.raw).text);
    if (track && question) {
      live.phase = 'tracking';
      runner.emit({ type: 'stream' });
      checkpoints.grew();
      const answer = await track(question, signal, (wait) => {
        live.wait = wait;
        runner.emit({ type: 'stream' });
      });
      tracking = answer.tracking;
      live.usage.push(...(answer.usage ?? []));
    }
    const input: ReplyInput = { kind: 'reply', said, raw: live.raw, ...(tracking && { tracking }) };
    const outcome = finishTurn(
      turn,
      prompt ?? build(earlier?.trace.prompt?.budget ?? model.promptBudget),
      input,
    );
    return await end(runner.nodeFrom(parent, input, outcome, common()));
  } catch (error) {
    const hasNewProse = live.text && live.text !== earlier?.text;
    return end(
      hasNewProse ? unfinished() : undefined,
      signal.aborted ? undefined : errorMessage(error),
    );
  }
}
