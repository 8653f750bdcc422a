import { newId } from '$lib/base/new-id';
import type { Outcome } from '$lib/engine/moves/outcome';
import type { Telling } from '$lib/engine/moves/turn';
import type { Prompt } from '$lib/engine/prompt/build';
import { parseReply } from '$lib/engine/reply/parse-reply';
import { repeatsAmong } from '$lib/engine/reply/repeats';
import type { Scene } from '$lib/engine/step/step';
import type { ReplyInput, ReplyNode, StoryNode, Tracking } from '$lib/engine/story/node';
import { emptyTrace } from '$lib/engine/story/trace';
import type { ModelEvent } from '$lib/models/model';
import { LiveReply, type LiveView } from '../core/live-reply';
import { newNode } from '../core/new-node';
import type { OpenStory } from '../core/open-story';
import { Checkpoints } from './checkpoints';
import type { Narrator } from './narrator';

export interface TurnRequest {
  parent: string;
  said: string;
  /** Without one, no model is called. */
  narrator?: Narrator;
  /** A reply that this turn goes on from or, with `written`, settles. */
  earlier?: ReplyNode;
  /** The reply, where it is there already. */
  written?: Telling;
  joined?: true;
  /** For a replay: the time and the prompt's budget that the turn first had. */
  now?: number;
  budget?: number;
}

const UNTRACKED = 'The reply was cut short.';

/** A turn between its request and its node: what has come in so far, and how it is shown and kept. */
export class PendingTurn {
  readonly scene: Scene;
  readonly live: LiveReply;
  /** The last one built, which is the one sent. */
  prompt?: Prompt;
  /** Whether Precise tracking has something to ask of this turn. */
  isTracked = false;
  private readonly checkpoints = new Checkpoints(() => {
    const node = this.unfinished();
    if (node) this.open.checkpoint(node);
  });

  constructor(
    readonly open: OpenStory,
    readonly request: TurnRequest,
  ) {
    const { parent, said, narrator, earlier, written, now } = request;
    this.scene = open.sceneAfter(parent, { said, model: narrator?.model.id, now });
    const continues = written ? undefined : earlier?.input.raw;
    this.live = new LiveReply(open.world, { id: newId(), parent, said }, open.now(), continues);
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

  /** Puts the turn on screen, at a step that waits for a model. */
  show(phase: LiveView['phase']): void {
    const { open, live } = this;
    const type = open.live === live ? 'stream' : 'change';
    live.stage = { phase, since: open.now() };
    open.live = live;
    open.emit({ type });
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

  end(): void {
    this.checkpoints.end();
    this.open.live = undefined;
  }

  /** A failed call takes back nothing that was tracked of the reply's earlier part. */
  afterEarlier(tracking: Tracking): Tracking {
    const known = this.request.earlier?.input.tracking;
    return 'values' in tracking || !known ? tracking : { ...known, ...tracking };
  }

  finished(telling: Telling, outcome: Outcome): StoryNode {
    const { open, scene, live, request } = this;
    const { said, joined, earlier, written } = request;
    const { raw, tracking, repeats } = telling;
    const input: ReplyInput = {
      kind: 'reply',
      said,
      raw,
      ...(tracking && { tracking }),
      ...(repeats && { repeats }),
      ...(joined && { joined }),
    };
    const thinking = live.reasoning ? live.view.thinking : outcome.thinking || earlier?.thinking;
    return newNode(open, scene, input, outcome, {
      id: live.about.id,
      ...(live.usage.length > 0 && { usage: [...live.usage] }),
      ...(thinking && { thinking }),
      ...(earlier?.unfinished && { replaces: earlier.id }),
      ...(written && earlier?.unsent && { unsent: true }),
    });
  }

  /** Its prose, over the state from before its directives. Undefined if it has no new prose. */
  unfinished(cause?: string): StoryNode | undefined {
    const { open, request, prompt } = this;
    const { earlier, parent, written } = request;
    const { text, thinking } = this.live.view;
    if (written || !text || text === earlier?.text) return undefined;
    const tracking = this.isTracked ? this.afterEarlier({ failed: UNTRACKED }) : undefined;
    const state = open.stateAt(earlier?.id ?? parent);
    const trace = { ...(earlier?.trace ?? emptyTrace()), prompt: prompt?.record };
    const node = this.finished({ ...this.telling, tracking }, { state, trace, text, thinking });
    return { ...node, unfinished: true, ...(cause && { cause }) };
  }
}
