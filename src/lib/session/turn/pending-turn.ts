import { newId } from '$lib/base/new-id';
import { MOST_ATTEMPTS } from '$lib/engine/actions/resolve';
import type { Call } from '$lib/engine/cast/seat';
import { findMember } from '$lib/engine/state/cast';
import type { Outcome } from '$lib/engine/moves/outcome';
import type { Telling } from '$lib/engine/moves/turn';
import type { Prompt } from '$lib/engine/prompt/build';
import { parseReply } from '$lib/engine/reply/parse-reply';
import { repeatsAmong } from '$lib/engine/reply/repeats';
import type { FollowUp } from '$lib/engine/prompt/follow-ups';
import { marksOf } from '$lib/engine/story/revisions';
import type { Attempt } from '$lib/engine/story/ruling';
import type { Scene, Step } from '$lib/engine/step/step';
import type { ReplyInput, ReplyNode, StoryNode, Tracking } from '$lib/engine/story/node';
import type { GameState } from '$lib/engine/state/game-state';
import { emptyTrace } from '$lib/engine/story/trace';
import type { Model, ModelEvent } from '$lib/models/model';
import { LiveReply, type LiveView } from '../core/live-reply';
import { newNode } from '../core/new-node';
import type { OpenStory } from '../core/open-story';
import { Checkpoints } from './checkpoints';
import type { Narrator } from './narrator';

export interface TurnRequest extends Call {
  parent: string;
  said: string;
  /** Without one, no model is called. */
  narrator?: Narrator;
  /** A reply that this turn goes on from or, with `written`, settles. */
  earlier?: ReplyNode;
  /** The reply, where it is there already. */
  written?: Telling;
  /** What the words are read as. Given these, the referee is not asked. */
  attempts?: Attempt[];
  /** The player asks for a false telling again. */
  followUp?: FollowUp;
  /** The player's wish for this reply alone. */
  hint?: string;
  joined?: true;
  whisper?: true;
  follows?: true;
  dice?: number[];
  /** For a replay: the time and the prompt's budget that the turn first had. */
  now?: number;
  budget?: number;
}

const UNTRACKED = 'The reply was cut short.';

/** An unfinished reply keeps its rulings, and does not yet count as a turn. */
export function heldBack(before: GameState, turn?: Step): Pick<Outcome, 'state' | 'trace'> {
  if (!turn?.trace.rulings) return { state: before, trace: emptyTrace() };
  return { state: { ...turn.state, turn: before.turn }, trace: turn.trace };
}

/** A turn between its request and its node: what has come in so far, and how it is shown and kept. */
export class PendingTurn {
  scene: Scene;
  live: LiveReply;
  /** The turn as its rulings left it. */
  ruled?: { turn: Step; attempts: Attempt[] };
  /** Those who are to answer after this speaker. */
  later: string[] = [];
  /** Set while a false telling is asked for again, and if the second one stands. */
  second?: { model: Model; followUp: FollowUp };
  firstPrompt?: Prompt;
  /** The last one built, which is the one sent. */
  prompt?: Prompt;
  /** Whether Precise tracking has something to ask of this turn. */
  isTracked = false;
  private readonly checkpoints = new Checkpoints(() => {
    const node = this.second ? undefined : this.unfinished();
    if (node) this.open.checkpoint(node);
  });

  constructor(
    readonly open: OpenStory,
    readonly request: TurnRequest,
  ) {
    const { parent, said, narrator, earlier, written, now, dice, whisper, follows } = request;
    this.scene = open.sceneAfter(parent, {
      said,
      model: narrator?.model.id,
      now,
      whisper,
      follows,
      speaker: findMember(open.world, request.speakers?.[0])?.id,
      ...(dice && { dice }),
    });
    const continues = written ? undefined : earlier?.input.raw;
    this.live = new LiveReply(
      open.world,
      { id: newId(), parent, said, whisper, joined: request.joined },
      open.now(),
      continues,
    );
    this.live.received = written?.raw ?? '';
  }

  get signal(): AbortSignal {
    return this.live.controller.signal;
  }

  /** The reply as it stands. */
  get telling(): Telling {
    const { earlier, written } = this.request;
    if (written) return written;
    const { raw, received } = this.live;
    if (!earlier) return { raw };
    const directivesOf = (text: string): ReturnType<typeof parseReply>['directives'] =>
      parseReply(this.open.world, text).directives;
    const repeated = repeatsAmong(directivesOf(received), directivesOf(earlier.input.raw));
    const repeats = [...(earlier.input.repeats ?? []), ...repeated];
    return { raw, ...(repeats.length > 0 && { repeats }) };
  }

  /** Puts the turn on screen, at a step that waits for a model. It settles when the request may go. */
  show(phase: LiveView['phase']): Promise<void> {
    const { open, live } = this;
    const type = open.live === live ? 'stream' : 'change';
    live.stage = { phase, since: open.now() };
    open.live = live;
    open.emit({ type });
    return open.wordsSaved;
  }

  /** Takes in what any of the turn's calls reports of itself. */
  readonly hear = (event: ModelEvent): void => {
    const { open, live } = this;
    const wait =
      event.type === 'wait'
        ? { until: open.now() + event.seconds * 1000, reason: event.reason }
        : undefined;
    live.stage = { ...live.stage, wait };
    if (event.type === 'notice') open.notify(event.text);
    open.emit({ type: 'stream' });
    this.checkpoints.grew();
  };

  /** Begins a second telling, as a node of its own. It returns a way back to the first. */
  tellAgain(model: Model, followUp: FollowUp): () => void {
    const { open, live: first, prompt } = this;
    const live = new LiveReply(open.world, { ...first.about, id: newId() }, open.now());
    live.rulings = first.rulings;
    live.speaker = first.speaker;
    // The telling that stands shows what the whole turn cost.
    live.usage = first.usage.splice(0);
    [this.live, this.second, this.firstPrompt] = [live, { model, followUp }, prompt];
    return () => {
      first.usage = live.usage;
      if (live.controller.signal.aborted) first.controller.abort();
      [this.live, this.second, this.prompt] = [first, undefined, prompt];
    };
  }

  end(): void {
    this.checkpoints.end();
    this.open.live = undefined;
  }

  /** A failed call takes back nothing that was tracked of the reply's earlier part. */
  afterEarlier(tracking: Tracking): Tracking {
    const known = this.request.earlier?.input.tracking;
    return 'values' in tracking || !known ? tracking : { ...known, ...tracking };
  }

  finished(telling: Telling, outcome: Outcome, closing?: string): StoryNode {
    const { open, scene, live, request } = this;
    const { said, joined, earlier, written } = request;
    const { raw, tracking, repeats } = telling;
    const { speaker, whisper, follows } = scene;
    const attempts = this.ruled?.attempts.slice(0, MOST_ATTEMPTS) ?? [];
    const input: ReplyInput = {
      kind: 'reply',
      said,
      raw,
      ...(tracking && { tracking }),
      ...(repeats && { repeats }),
      ...(attempts.length > 0 && { attempts }),
      ...((this.second ?? earlier?.input.retold) && { retold: true }),
      ...(closing && { closing }),
      ...(joined && { joined }),
      ...(speaker && { speaker }),
      ...(whisper && { whisper }),
      ...(follows && { follows }),
    };
    const name = findMember(open.world, speaker)?.name ?? (speaker && earlier?.trace.speaker);
    const trace = name ? { ...outcome.trace, speaker: name } : outcome.trace;
    const thinking = live.reasoning ? live.view.thinking : outcome.thinking || earlier?.thinking;
    return newNode(
      open,
      scene,
      input,
      { ...outcome, trace },
      {
        id: live.about.id,
        ...(live.usage.length > 0 && { usage: [...live.usage] }),
        ...(thinking && { thinking }),
        ...(earlier?.unfinished && { replaces: earlier.id }),
        ...(earlier && marksOf(earlier)),
        ...(written && earlier?.unsent && { unsent: true }),
      },
    );
  }

  /** Its prose, over the state from before its directives. Undefined if it has no new prose. */
  unfinished(cause?: string): StoryNode | undefined {
    const { open, request, prompt } = this;
    const { earlier, parent, written } = request;
    const { text, thinking } = this.live.view;
    if (written || !text || text === earlier?.text) return undefined;
    const tracking = this.isTracked ? this.afterEarlier({ failed: UNTRACKED }) : undefined;
    const before = open.stateAt(earlier?.id ?? parent);
    const held = earlier
      ? { state: before, trace: earlier.trace }
      : heldBack(before, this.ruled?.turn);
    const { state } = held;
    const trace = { ...held.trace, prompt: prompt?.record };
    const node = this.finished({ ...this.telling, tracking }, { state, trace, text, thinking });
    return { ...node, unfinished: true, ...(cause && { cause }) };
  }
}
