import { equal } from '$lib/base/json';
import { errorMessage, shorten } from '$lib/base/text';
import { openingIndex } from '$lib/engine/moves/open';
import type { CustomUi } from '$lib/engine/world/types';
import { Bridge } from '$lib/sandbox/bridge';
import type { Handlers } from '$lib/sandbox/calls';
import { compileUi } from '$lib/sandbox/compile';
import { loadFonts, openFrame } from '$lib/sandbox/frame';
import type { View } from '$lib/sandbox/notes';
import { Press } from '$lib/session/core/press';
import { toast } from '$lib/ui/toasts.svelte';
import { soundOf } from '../audio/sound-of';
import { mediaChanges } from '../media/load-media';
import type { Play } from '../play/play.svelte';
import { appCalls, LONGEST_TOAST } from './app-calls';
import { audioCalls } from './audio-calls';
import { codeStateOf, type CodeFailure } from './code-state.svelte';
import { MessageLog } from './messages';
import { rulingsOf } from './rulings';
import { worldStorage } from './settings';
import { turnCalls, type BeginTurn } from './turn-calls';
import { slotsOn, frameViewOf } from './view';
import { watchForHang } from './watchdog';
import { applyCode, mountedSlotEffects, mustBeWritable, slotEffect } from './writes';

/** One story joined to one frame, for as long as that frame lives. */
export class FrameLink {
  private readonly channel = new MessageChannel();
  private readonly closing = new AbortController();
  private readonly code;
  private readonly log;
  private readonly bridge;
  private readonly watchdog;
  private readonly stops: (() => void)[] = [];
  private told: Partial<View> = {};
  private failures: { last?: object; count: number } = { count: 0 };
  private mountedSlots: string[] = [];
  /** The newest press in the frame. What the code does before any joins the move before it. */
  private press = new Press(true);

  constructor(
    private readonly play: Play,
    frame: HTMLIFrameElement,
    private readonly ui: CustomUi,
  ) {
    this.code = codeStateOf(play);
    // The browser tells us of a press. The frame is never asked.
    this.code.wasPressed = () =>
      navigator.userActivation.isActive && document.activeElement === frame;
    this.log = new MessageLog(play.session);
    this.bridge = new Bridge(this.channel.port1, {
      handlers: this.handlers(),
      beforeAnswer: () => this.sync(),
      onbreach: (message) => this.fail({ message }),
    });
    this.watchdog = watchForHang(this.code, () => this.bridge.post({ type: 'ping' }));
    this.stops.push(
      soundOf(play).onEnded((track) => this.bridge.post({ type: 'audioEnded', track })),
      mediaChanges.add(() => this.bridge.post({ type: 'assetsChanged' })),
      // The standard screen shows a node's notices under it. A world's own has no place for them.
      play.session.on((event) => {
        if (event.type !== 'node') return;
        for (const { text, style } of event.node.trace.notices) toast(text, { style });
      }),
    );
    play.beforeSay = this.beforeSay;
    this.start(frame).catch((error: unknown) => this.fail({ message: errorMessage(error) }));
  }

  /** Tells the frame what is different. In an effect, it runs again whenever anything is. */
  sync(): void {
    const { path } = this.play;
    const head = path.at(-1);
    const failure = this.play.failure ?? (head?.cause ? head : undefined);
    if (failure && failure !== this.failures.last)
      this.failures = { last: failure, count: this.failures.count + 1 };
    const messages = this.log.changes();
    const view: View = {
      ...frameViewOf(this.play),
      pendingRulings: this.log.pendingRulings,
      sendFailureNonce: this.failures.count,
    };
    const changes = Object.entries(view).filter(
      ([part, value]) => !equal(this.told[part as keyof View], value),
    );
    this.told = view;
    if (changes.length || messages)
      this.bridge.post({ type: 'view', changes: Object.fromEntries(changes), messages });
  }

  close(): void {
    if (this.closing.signal.aborted) return;
    this.closing.abort();
    if (this.play.beforeSay === this.beforeSay) this.play.beforeSay = undefined;
    this.code.wasPressed = () => false;
    this.bridge.close();
    this.watchdog.stop();
    this.code.asking?.(false);
    for (const stop of this.stops) stop();
  }

  private async start(frame: HTMLIFrameElement): Promise<void> {
    const ui = { ...compileUi(this.ui), surface: this.ui.surface ?? 'screen' };
    const [problem] = ui.problems;
    const onleave = (): void => this.fail({ message: 'It tried to open another page.' });
    if (problem) return queueMicrotask(() => this.fail(problem));
    const [storage, fonts] = await Promise.all([
      worldStorage(this.play.story.worldId).get(),
      loadFonts(),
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

  private readonly beforeSay = async (): Promise<void> => {
    await this.play.session.idle();
    const { play, mountedSlots } = this;
    const effects = mountedSlotEffects(mountedSlots, slotsOn(play.state));
    await applyCode(play, new Press(true), { effects });
  };

  private readonly beginTurn: BeginTurn = async (note) => {
    const { play } = this;
    mustBeWritable(play);
    if (play.busy) return false;
    await this.code.gate.admitTurn();
    await this.play.session.idle();
    if (play.busy || this.closing.signal.aborted) return false;
    if (note) await applyCode(play, this.press, { effects: [{ context: note }] });
    return true;
  };

  private handlers(): Omit<Handlers, 'resize' | 'redraw' | 'formStep'> {
    const { play } = this;
    const { session } = play;
    const press = (): Press => this.press;
    return {
      ...turnCalls(play, this.beginTurn, press),
      ...audioCalls(play, press),
      ...appCalls(play, this.code.gate, this.closing.signal),
      write: ({ writes }) => applyCode(play, press(), { writes }),
      switchSlots: ({ slots }) => applyCode(play, press(), { effects: slots.map(slotEffect) }),
      mountSlots: ({ slots }) => void (this.mountedSlots = [...new Set(slots)]),
      injectContext: ({ text }) => applyCode(play, press(), { effects: [{ context: text }] }),
      executeAction: async ({ action, params }) => {
        mustBeWritable(play);
        const { trace } = await session.act(action, params, press());
        const [ruling = null] = rulingsOf(play.world, trace);
        const firedIds = trace.fired.map(({ id }) => id);
        const applied = ruling ? ruling.outcome !== 'refused' : firedIds.length > 0;
        return { applied, ruling, firedIds };
      },
      switchGreeting: ({ index }) => {
        mustBeWritable(play);
        return session.switchOpening(index, press());
      },
      restartChat: async () => {
        mustBeWritable(play);
        press().spend();
        await session.chooseOpening(openingIndex(play.snapshot));
      },
      setComposerDraft: ({ text }) => {
        play.draft = text;
        // An echo would arrive behind the player's typing.
        if (this.ui.surface !== 'message') this.told.draft = text;
      },
      pressed: () => void (this.press = new Press()),
      alive: () => this.watchdog.alive(),
      fail: (failure) => this.fail(failure),
    };
  }
}
