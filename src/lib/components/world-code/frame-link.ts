import { equal } from '$lib/base/json';
import { errorMessage, shorten } from '$lib/base/text';
import type { CustomUi } from '$lib/engine/world/types';
import { Bridge } from '$lib/sandbox/bridge';
import type { Handlers } from '$lib/sandbox/calls';
import { compileUi } from '$lib/sandbox/compile';
import { loadFonts, openFrame } from '$lib/sandbox/frame';
import type { View } from '$lib/sandbox/notes';
import { runAction } from '$lib/session/verbs/act';
import { chooseOpening, openingIndex, switchOpening } from '$lib/session/verbs/open';
import { toast } from '$lib/ui/toasts.svelte';
import { soundOf } from '../audio/sound-of';
import { mediaChanges } from '../media/load-media';
import type { Play } from '../play/play.svelte';
import { appCalls } from './app-calls';
import { audioCalls } from './audio-calls';
import { CodeBehaviors, LONGEST_TOAST } from './code-behaviors';
import { codeStateOf, type CodeFailure } from './code-state.svelte';
import { MessageLog } from './messages';
import { ModelGate } from './model-gate';
import { worldStorage } from './settings';
import { turnCalls, type BeginTurn } from './turn-calls';
import { slotsOn, viewOf } from './view';
import { watchForHang } from './watchdog';
import { applyCode, mountedSlotEffects, mustBeWritable, slotEffect } from './writes';

/** One story joined to one frame, for as long as that frame lives. */
export class Session {
  private readonly channel = new MessageChannel();
  private readonly closing = new AbortController();
  private readonly code;
  private readonly gate;
  private readonly log;
  private readonly behaviors;
  private readonly bridge;
  private readonly watchdog;
  private readonly stops: (() => void)[] = [];
  private told: Partial<View> = {};
  private failures: { last?: object; count: number } = { count: 0 };
  private mountedSlots: string[] = [];

  /** With no `ui`, the frame only runs code behaviors. */
  constructor(
    private readonly play: Play,
    frame: HTMLIFrameElement,
    private readonly ui?: CustomUi,
  ) {
    this.code = codeStateOf(play);
    // The browser tells us of a press. The frame is never asked.
    const wasPressed = (): boolean =>
      navigator.userActivation.isActive && document.activeElement === frame;
    this.gate = new ModelGate(play.runner.world.id, this.code, wasPressed);
    this.log = new MessageLog(play.runner);
    this.bridge = new Bridge(this.channel.port1, {
      handlers: this.handlers(),
      beforeAnswer: () => this.sync(),
      onbreach: (message) => this.fail({ message }),
    });
    this.behaviors = new CodeBehaviors(
      play,
      (note) => this.bridge.post(note),
      (text) => this.sayWhenIdle(text),
    );
    this.watchdog = watchForHang(this.code, () => this.bridge.post({ type: 'ping' }));
    this.stops.push(
      this.behaviors.listen(),
      soundOf(play).onEnded((track) => this.bridge.post({ type: 'audioEnded', track })),
      mediaChanges.add(() => this.bridge.post({ type: 'assetsChanged' })),
      // The standard screen shows a node's notices under it. A world's own has no place for them.
      play.runner.on((event) => {
        if (event.type !== 'node' || !ui) return;
        for (const { text, style } of event.node.trace.notices) toast(text, { style });
      }),
    );
    play.beforeSay = this.beforeSay;
    this.start(frame).catch((error: unknown) => this.fail({ message: errorMessage(error) }));
  }

  /** Tells the frame what is different. In an effect, it runs again whenever anything is. */
  sync(): void {
    const { failure, path } = this.play;
    if (failure && failure !== this.failures.last)
      this.failures = { last: failure, count: this.failures.count + 1 };
    const view: View = { ...viewOf(this.play), sendFailureNonce: this.failures.count };
    if (!this.ui) return;
    const changes = Object.entries(view).filter(
      ([part, value]) => !equal(this.told[part as keyof View], value),
    );
    const messages = path && this.log.changes();
    this.told = view;
    if (changes.length || messages)
      this.bridge.post({ type: 'view', changes: Object.fromEntries(changes), messages });
  }

  close(): void {
    if (this.closing.signal.aborted) return;
    this.closing.abort();
    if (this.play.beforeSay === this.beforeSay) this.play.beforeSay = undefined;
    this.bridge.close();
    this.watchdog.stop();
    this.code.asking?.(false);
    for (const stop of this.stops) stop();
  }

  private async start(frame: HTMLIFrameElement): Promise<void> {
    const ui = this.ui && { ...compileUi(this.ui), surface: this.ui.surface ?? 'screen' };
    const [problem] = ui?.problems ?? [];
    const onleave = (): void => this.fail({ message: 'It tried to open another page.' });
    if (problem) return queueMicrotask(() => this.fail(problem));
    const [storage, fonts] = await Promise.all([
      worldStorage(this.play.runner.world.id).get(),
      ui ? loadFonts() : [],
      openFrame(frame, this.channel.port2, onleave),
    ]);
    this.sync();
    this.bridge.post({ type: 'start', ui, storage, fonts });
  }

  private fail(failure: CodeFailure): void {
    if (this.closing.signal.aborted) return;
    this.close();
    this.code.failure ??= { ...failure, message: shorten(failure.message, LONGEST_TOAST) };
  }

  /** Waits for the verbs asked for so far, and for the code that they fired. */
  private async settle(): Promise<void> {
    await this.play.runner.inOrder(async () => undefined);
    await this.behaviors.done;
  }

  private readonly beforeSay = async (): Promise<void> => {
    await this.settle();
    const { play, mountedSlots } = this;
    await applyCode(play, [], mountedSlotEffects(mountedSlots, slotsOn(play.runner.state)));
  };

  private readonly beginTurn: BeginTurn = async (note) => {
    const { play } = this;
    mustBeWritable(play);
    if (play.busy) return false;
    await this.gate.admitTurn();
    await this.settle();
    if (play.busy || this.closing.signal.aborted) return false;
    if (note) await applyCode(play, [], [{ context: note }]);
    return true;
  };

  private async sayWhenIdle(text: string): Promise<void> {
    await this.settle();
    // The turn that fired the behavior ends in a task of its own.
    await new Promise((resolve) => setTimeout(resolve));
    if (await this.beginTurn()) await this.play.say(text);
  }

  private handlers(): Handlers {
    const { play } = this;
    const { runner } = play;
    return {
      ...turnCalls(play, this.beginTurn),
      ...audioCalls(play),
      ...appCalls(play, this.gate, this.closing.signal),
      write: ({ writes }) => applyCode(play, writes),
      switchSlots: ({ slots }) => applyCode(play, [], slots.map(slotEffect)),
      mountSlots: ({ slots }) => void (this.mountedSlots = [...new Set(slots)]),
      injectContext: ({ text }) => applyCode(play, [], [{ context: text }]),
      executeAction: async ({ action, params }) => {
        mustBeWritable(play);
        const { trace } = await runAction(runner, action, params);
        await this.behaviors.done;
        return { applied: trace.fired.length > 0, firedIds: trace.fired.map(({ id }) => id) };
      },
      switchGreeting: ({ index }) => {
        mustBeWritable(play);
        return switchOpening(runner, index);
      },
      restartChat: async () => {
        mustBeWritable(play);
        await chooseOpening(runner, openingIndex(runner));
      },
      setComposerDraft: ({ text }) => {
        play.draft = text;
        // An echo would arrive behind the player's typing.
        if (this.ui?.surface !== 'message') this.told.draft = text;
      },
      behaviorEnded: (ending) => this.behaviors.ended(ending),
      alive: () => this.watchdog.alive(),
      fail: (failure) => this.fail(failure),
    };
  }
}
