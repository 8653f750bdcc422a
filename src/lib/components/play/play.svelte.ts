import { untrack } from 'svelte';
import type { JsonTable } from '$lib/base/json';
import { findMember } from '$lib/engine/state/cast';
import type { GameState } from '$lib/engine/state/game-state';
import { isReply, type ReplyNode, type StoryNode } from '$lib/engine/story/node';
import type { Attempt } from '$lib/engine/story/ruling';
import type { Casting, Draft, ModelChoice, Story } from '$lib/engine/story/story';
import type { World } from '$lib/engine/world/types';
import type { Model } from '$lib/models/model';
import { isCommand, runCommand, type Command } from '$lib/session/commands/command';
import { storyCommands } from '$lib/session/commands/story';
import { asMessage } from '$lib/session/core/draft';
import type { LiveView } from '$lib/session/core/live-reply';
import type { Session } from '$lib/session/session';
import type { Snapshot } from '$lib/session/snapshot';
import type { Narrator } from '$lib/session/turn/narrator';
import type { TurnResult } from '$lib/session/turn/turn';
import { castingAt } from '$lib/session/verbs/cast';
import type { Sending } from '$lib/session/verbs/send';
import { toast } from '$lib/ui/toasts.svelte';
import { noteAddOns } from '../media/add-on-media';
import { mediaChanges } from '../media/load-media';

export type Panel = 'status' | 'turn' | 'story';

type Ask = (narrator: Narrator) => Promise<TurnResult>;

/** A message that is wholly out of character, as players type it. */
const OUT_OF_CHARACTER = /^[([]+\s*OOC\s*[:：]\s*((?:[^()[\]]|\([^()]*\))+?)\s*[)\]]+$/i;

/** A session as components read it, and what the player has open around it. */
export class Play {
  snapshot: Snapshot;
  // Each part is derived, so that a stream or a keystroke redraws only what reads it.
  readonly world: World;
  readonly story: Story;
  readonly path: readonly StoryNode[];
  readonly state: GameState;
  /** The last opening or reply on the path. */
  readonly newestMessage: StoryNode | undefined;
  /** The reply that is streaming, updated once a frame. */
  readonly live: LiveView | undefined;
  readonly boxes: Draft['boxes'];
  readonly persona: Snapshot['persona'];
  readonly renamed: GameState['renamed'];
  readonly readOnly: boolean;
  /** From the press until the reply has ended. */
  busy = $state(false);
  /** The story is only shown: in the tour, or while it is in the bin. */
  isHeld = $state(false);
  /** Why nothing came of the last press. It goes when the story moves. */
  failure = $state.raw<{
    message: string;
    retry: () => Promise<void>;
    goOn?: () => Promise<void>;
  }>();
  /** Set while the player is asked for a model. `resume` is what was waiting for one. */
  connecting = $state.raw<{ resume?: () => Promise<void> }>();
  /** The node that This turn shows. By default, the newest. */
  inspected = $state<string>();
  wantsSpoilers = $state(false);
  panel = $state<Panel>('status');
  /** On a small screen the panel is a sheet. */
  isSheetOpen = $state(false);
  /** The bars and values that the world puts above the story are in a status line instead. */
  hasStrip = $state(false);
  /** The player has gone back to the start form. */
  isChangingAnswers = $state(false);
  dialog = $state<'branches' | 'reading' | 'export' | 'send'>();
  commands: Command[];
  /** Lets world code finish its writes ahead of a turn. */
  beforeSay?: () => Promise<void>;
  /** Absent where the story is not stored. */
  newStoryFrom?: (node: StoryNode) => Promise<void>;
  private frame = 0;

  constructor(
    readonly session: Session,
    /** Undefined asks the player to connect a model. */
    private readonly findNarrator: (story: Story) => Promise<Narrator | undefined>,
  ) {
    this.snapshot = $state.raw(session.snapshot);
    this.world = $derived(this.snapshot.world);
    this.story = $derived(this.snapshot.story);
    this.path = $derived(this.snapshot.path);
    this.state = $derived(this.snapshot.state);
    this.newestMessage = $derived(this.path.findLast(isReply) ?? this.path[0]);
    this.live = $derived(this.snapshot.live);
    this.boxes = $derived(this.snapshot.draft.boxes);
    this.persona = $derived(this.snapshot.persona);
    this.renamed = $derived(this.state.renamed);
    this.readOnly = $derived(this.snapshot.isFollowing || this.isHeld);
    this.commands = storyCommands(session);
    this.placeMedia();
    session.on((event) => {
      if (event.type === 'change' || event.type === 'draft') untrack(() => this.refresh());
      else if (event.type === 'stream') this.frame ||= requestAnimationFrame(() => this.refresh());
      else if (event.type === 'notice') toast(event.notice.text, { style: event.notice.style });
      else if (event.type === 'node') this.inspected = undefined;
    });
  }

  private refresh(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    const replyOf = ({ path }: Snapshot): string | undefined => path.findLast(isReply)?.id;
    const { snapshot } = this.session;
    if (replyOf(snapshot) !== replyOf(this.snapshot)) this.failure = undefined;
    const isNewWorld = snapshot.world !== this.snapshot.world;
    this.snapshot = snapshot;
    if (isNewWorld) this.placeMedia();
  }

  private placeMedia(): void {
    const { story, world } = this.session.snapshot;
    if (noteAddOns(story.worldId, world)) mediaChanges.announce();
  }

  /** What is typed in the composer. */
  get draft(): string {
    return this.snapshot.draft.text;
  }

  set draft(text: string) {
    this.session.type(text);
  }

  /** Who answers what the player types next. */
  get casting(): Casting {
    return castingAt(this.world, this.state, this.snapshot.draft.casting);
  }

  /** The start form is shown in place of the story. */
  get isAsking(): boolean {
    const input = this.path.length === 1 ? this.path[0]?.input : undefined;
    const hasForm = input?.kind === 'opening' && Boolean(this.world.questions?.length);
    return hasForm && (this.isChangingAnswers || (!input.answers && !input.carried));
  }

  /** Whether the story can be moved now. */
  get isIdle(): boolean {
    return !this.busy && !this.readOnly;
  }

  /** `again` is what a retry or a new connection runs. `withoutAction` goes on when the referee fails. */
  private async ask(
    ask: Ask,
    again = (): Promise<void> => this.ask(ask),
    withoutAction?: () => Promise<void>,
  ): Promise<void> {
    if (!this.isIdle) return;
    this.busy = true;
    this.failure = undefined;
    try {
      const narrator = await this.findNarrator(this.story);
      if (!narrator) return void (this.connecting = { resume: again });
      const { node, error, isUnread, later } = await ask(narrator);
      if (error && later && (node ?? this.session.snapshot.head?.unfinished))
        return void (this.failure = this.unanswered(later, error));
      // A reply that was cut shows its own cause, and its own ways on.
      if (error && !node)
        this.failure = { message: error, retry: again, goOn: isUnread && withoutAction };
    } finally {
      this.busy = false;
    }
  }

  /** A call failed among several answers, and the turn stands without the rest. */
  private unanswered(later: string[], cause: string): Play['failure'] {
    const names = later.map((id) => findMember(this.world, id)?.name ?? 'the narrator');
    // A reply that was cut shows its own cause.
    const told = this.session.snapshot.head?.unfinished ? '' : `${cause} `;
    return {
      message: `${told}Still to answer: ${names.join(', ')}.`,
      retry: () => this.ask((narrator) => this.session.answerOn(narrator, later)),
    };
  }

  /** Sends words as the player. If nothing comes of them, they go back to the composer. */
  say(said: string, sending: Sending = {}): Promise<void> {
    const isInComposer = (): boolean =>
      !sending.action && Boolean(this.draft.trim()) && !isCommand(this.draft);
    return this.ask(
      async (narrator) => {
        if (this.beforeSay) await this.beforeSay();
        return this.session.send(narrator, said, sending);
      },
      () => (isInComposer() ? this.submit() : this.say(said, sending)),
      () => this.say(said, { ...sending, attempts: [] }),
    );
  }

  /** Sends the draft, or runs it if it is a command. One that cannot be run stays in the composer. */
  async submit(sending?: Sending): Promise<void> {
    const typed = this.draft.trim();
    if (!typed || this.readOnly) return;
    // World code's messages are always turns.
    const question = !sending && OUT_OF_CHARACTER.exec(typed)?.[1];
    if (question) return this.askAside(question);
    if (!isCommand(typed))
      return this.say(asMessage(typed), { ...this.casting, ...sending, typed });
    this.draft = '';
    const { isDone, answer } = await runCommand(this.commands, typed);
    if (!isDone) this.draft ||= typed;
    if (answer) toast(answer, { topic: 'command' });
  }

  regenerate(hint?: string): Promise<void> {
    return this.ask((narrator) => this.session.regenerate(narrator, hint));
  }

  continue(hint?: string): Promise<void> {
    return this.ask((narrator) => this.session.continue(narrator, hint));
  }

  /** The story runs for a turn with no move from the player. */
  goOn(): Promise<void> {
    return this.ask((narrator) => this.session.send(narrator, '', this.casting));
  }

  /** For the player's own tools, which run beside the story and leave it free. */
  private async withModel(use: (model: Model) => Promise<unknown>): Promise<void> {
    const narrator = await this.findNarrator(this.story);
    if (!narrator) return void (this.connecting = { resume: () => this.withModel(use) });
    if (narrator.choice && !this.story.model) void this.session.change({ model: narrator.choice });
    await use(narrator.model);
  }

  /** A question stays where it was typed until it has its answer. */
  askAside(question: string): Promise<void> {
    return this.withModel(async (model) => {
      const { error } = await this.session.ask(model, question);
      if (!error && this.boxes?.ask?.trim() === question) this.session.typeIn('ask');
      if (!error && OUT_OF_CHARACTER.exec(this.draft.trim())?.[1] === question) this.draft = '';
    });
  }

  /** With no model yet there is nothing to measure against, and none is asked for. */
  async measureHistory(): Promise<void> {
    const narrator = await this.findNarrator(this.story).catch(() => undefined);
    if (narrator) this.session.summaries?.measure(narrator.model);
  }

  /** The player's own request, so like a move it settles which model an imported story uses. */
  summarise(verb: 'catchUp' | 'noteAll'): Promise<void> {
    return this.withModel(async () => this.session.summaries?.[verb]());
  }

  suggest(): Promise<void> {
    return this.withModel(this.session.suggest);
  }

  writeForMe(): Promise<void> {
    return this.withModel(this.session.writeForMe);
  }

  resay(node: ReplyNode, said: string, attempts?: Attempt[]): Promise<void> {
    const ask: Ask = (narrator) => this.session.resay(narrator, node, said, attempts, this.casting);
    return this.ask(ask, undefined, () => this.resay(node, said, []));
  }

  retell(): Promise<void> {
    return this.ask(this.session.retell);
  }

  reread(attempts: Attempt[]): Promise<void> {
    return this.ask((narrator) => this.session.reread(narrator, attempts));
  }

  /** Accepts an unfinished reply, or retries Precise tracking. It works with no model too. */
  async settle(): Promise<void> {
    if (await this.findNarrator(this.story))
      return this.ask((narrator) => this.session.settle(narrator));
    if (this.isIdle) await this.session.settle();
  }

  stop(): void {
    this.session.stop();
  }

  async act(action: string, params?: JsonTable): Promise<void> {
    if (!this.readOnly) await this.session.act(action, params);
  }

  async connected(model: ModelChoice): Promise<void> {
    const resume = this.connecting?.resume;
    this.connecting = undefined;
    await this.session.change({ model });
    await resume?.();
  }

  show(panel: Panel, node?: StoryNode): void {
    this.panel = panel;
    this.inspected = node?.id;
    this.isSheetOpen = true;
  }
}
