import { untrack } from 'svelte';
import type { JsonTable } from '$lib/base/json';
import type { GameState } from '$lib/engine/state/game-state';
import type { ReplyNode, StoryNode } from '$lib/engine/story/node';
import type { ModelChoice, Story } from '$lib/engine/story/story';
import type { World } from '$lib/engine/world/types';
import { runAction } from '$lib/session/verbs/act';
import { asMessage, isCommand, runCommand, type Command } from '$lib/session/commands/command';
import { storyCommands } from '$lib/session/commands/story';
import type { LiveReply } from '$lib/session/core/live-reply';
import type { Narrator } from '$lib/session/turn/narrator';
import type { ReplyResult } from '$lib/session/turn/turn';
import { continueReply, regenerate, resay, send, settleReply, stop } from '$lib/session/verbs/send';
import type { StoryRunner } from '$lib/session/core/open-story';
import { toast } from '$lib/ui/toasts.svelte';

export type LiveView = Pick<LiveReply, 'parent' | 'said' | 'text' | 'thinking' | 'phase' | 'wait'>;
export type Panel = 'status' | 'turn' | 'story';

type Verb = (runner: StoryRunner, narrator: Narrator) => Promise<ReplyResult>;

/** A story runner as components read it, and what the player is doing with it. */
export class Play {
  world: World;
  story: Story;
  path: readonly StoryNode[];
  state: GameState;
  /** The reply that is streaming, updated once a frame. */
  live = $state.raw<LiveView>();
  /** From the press until the reply has ended. */
  busy = $state(false);
  /** Another tab is writing this story. */
  readOnly = $state(false);
  /** What is typed in the composer. */
  draft = $state('');
  /** Words that were sent, and that no saved reply holds yet. */
  sent = $state.raw<{ said: string; parent: string; at: number }>();
  failure = $state.raw<{ message: string; retry: () => Promise<void> }>();
  /** Set while the player is asked for a model. `resume` is what was waiting for one. */
  connecting = $state.raw<{ resume?: () => Promise<void> }>();
  /** The node that This turn shows. By default, the newest. */
  inspected = $state<string>();
  panel = $state<Panel>('status');
  /** On a small screen the panel is a sheet. */
  isSheetOpen = $state(false);
  commands: Command[];
  /** Lets world code finish its writes ahead of a turn. */
  beforeSay?: () => Promise<void>;
  private frame = 0;

  constructor(
    readonly runner: StoryRunner,
    /** Undefined asks the player to connect a model. */
    private readonly findNarrator: (story: Story) => Promise<Narrator | undefined>,
  ) {
    this.world = $state.raw(runner.world);
    this.story = $state.raw(runner.story);
    this.path = $state.raw(runner.path);
    this.state = $state.raw(runner.state);
    this.commands = storyCommands(runner);
    runner.on((event) => {
      if (event.type === 'change') untrack(() => this.refresh());
      else if (event.type === 'stream') this.frame ||= requestAnimationFrame(() => this.refresh());
      else if (event.type === 'notice') toast(event.notice.text, { style: event.notice.style });
      else if (event.type === 'node') this.inspected = undefined;
    });
  }

  private refresh(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    const { world, story, path, state, live } = this.runner;
    Object.assign(this, { world, story, path, state });
    this.live = live && {
      parent: live.parent,
      said: live.said,
      text: live.text,
      thinking: live.thinking,
      phase: live.phase,
      wait: live.wait,
    };
  }

  /** Whether the story can be moved now. */
  get isIdle(): boolean {
    return !this.busy && !this.readOnly;
  }

  /** Returns whether a node came of it. `again` is what a retry or a new connection runs. */
  private async ask(verb: Verb, again: () => Promise<void>): Promise<boolean> {
    if (!this.isIdle) return false;
    this.busy = true;
    this.failure = undefined;
    try {
      const narrator = await this.findNarrator(this.runner.story);
      if (!narrator) {
        this.connecting = { resume: again };
        return false;
      }
      const { node, error } = await verb(this.runner, narrator);
      if (error) this.failure = { message: error, retry: node ? () => this.continue() : again };
      return Boolean(node);
    } finally {
      this.busy = false;
    }
  }

  private async repeatable(verb: Verb): Promise<void> {
    await this.ask(verb, () => this.repeatable(verb));
  }

  /** Sends words as the player. If nothing comes of them, they go back to the composer. */
  async say(said: string, typed = said): Promise<void> {
    const wasSaid = await this.ask(
      async (runner, narrator) => {
        if (this.beforeSay) await this.beforeSay();
        this.sent = { said: typed, parent: runner.story.head ?? '', at: Date.now() };
        if (this.draft.trim() === typed) this.draft = '';
        return send(runner, narrator, said);
      },
      () => (this.draft.trim() && !isCommand(this.draft) ? this.submit() : this.say(said, typed)),
    );
    if (this.busy) return;
    if (!wasSaid && this.sent) this.draft = [typed, this.draft].filter(Boolean).join('\n\n');
    this.sent = undefined;
  }

  /** Sends the draft, or runs it if it is a command. */
  async submit(): Promise<void> {
    const typed = this.draft.trim();
    if (!typed || this.readOnly) return;
    if (!isCommand(typed)) return this.say(asMessage(typed), typed);
    this.draft = '';
    const answer = await runCommand(this.commands, typed);
    if (answer) toast(answer, { topic: 'command' });
  }

  regenerate(): Promise<void> {
    return this.repeatable(regenerate);
  }

  continue(): Promise<void> {
    return this.repeatable(continueReply);
  }

  resay(node: ReplyNode, said: string): Promise<void> {
    return this.repeatable((runner, narrator) => resay(runner, narrator, node, said));
  }

  /** Accepts an unfinished reply, or retries Precise tracking. It works with no model too. */
  async settle(): Promise<void> {
    if (await this.findNarrator(this.runner.story)) return this.repeatable(settleReply);
    if (this.isIdle) await settleReply(this.runner);
  }

  stop(): void {
    stop(this.runner);
  }

  async act(action: string, params?: JsonTable): Promise<void> {
    if (!this.readOnly) await runAction(this.runner, action, params);
  }

  async connected(model: ModelChoice): Promise<void> {
    const resume = this.connecting?.resume;
    this.connecting = undefined;
    await this.runner.update({ model });
    await resume?.();
  }

  show(panel: Panel, node?: StoryNode): void {
    this.panel = panel;
    this.inspected = node?.id;
    this.isSheetOpen = true;
  }
}
