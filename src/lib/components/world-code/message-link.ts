import { equal, type JsonTable } from '$lib/base/json';
import { errorMessage, shorten } from '$lib/base/text';
import { memo } from '$lib/base/memo';
import { openingIndex } from '$lib/engine/moves/open';
import { textOf } from '$lib/engine/rewrites/spans';
import { characterName, playerName, withNamedKeys } from '$lib/engine/state/player';
import { declaredValues } from '$lib/engine/state/scope';
import { isReply, proseOf, type StoryNode } from '$lib/engine/story/node';
import { Bridge } from '$lib/sandbox/bridge';
import type { Handlers } from '$lib/sandbox/calls';
import { openFrame } from '$lib/sandbox/frame';
import type { MessageView } from '$lib/sandbox/notes';
import { Press } from '$lib/session/core/press';
import type { MessageLook } from '$lib/ui/foreign-look';
import { toast } from '$lib/ui/toasts.svelte';
import type { ScriptedPart } from '../markup/script-runner';
import { mediaChanges } from '../media/load-media';
import type { Play } from '../play/play.svelte';
import { appCalls, LONGEST_TOAST } from './app-calls';
import { answerAsset } from './asset-call';
import { codeStateOf } from './code-state.svelte';
import { KeptForm } from './kept-form';
import { worldStorage } from './settings';
import { watchForHang } from './watchdog';
import { applyCode, mustBeWritable } from './writes';

export interface MessageLinkSetup extends ScriptedPart {
  play: Play;
  /** The same for the same part of the same message. */
  key: string;
  onresize(height: number): void;
  /** Its values have changed, and it can show them only by starting again. */
  onstale(): void;
  onfail(why: string): void;
}

/** What scripts have said unasked in this visit. Each is said once, however many messages say it. */
const saidIn = memo<Play, Set<string>>(() => new Set());

/** A message's own values are those of the last node before the next message. */
function viewOf({ play, nodeId, part }: MessageLinkSetup): MessageView | undefined {
  const { path, world, snapshot } = play;
  const at = path.findLastIndex(({ id }) => id === nodeId);
  if (at < 0) return undefined;
  const node = path[at] as StoryNode;
  const next = path.slice(at + 1).find(isReply);
  const state = next ? play.session.stateAt(next.parent) : play.state;
  const said = part === 'player' && isReply(node) ? node.input.said : undefined;
  return {
    id: state.turn * 2 - (said === undefined ? 0 : 1),
    role: said === undefined ? 'assistant' : 'user',
    text: said ?? proseOf(node),
    isNewest: !next,
    opening: isReply(node) ? 0 : openingIndex(snapshot),
    names: { user: playerName(snapshot), char: characterName(world) },
    values: withNamedKeys(declaredValues(world, state), snapshot) as JsonTable,
  };
}

/** One message's script joined to its frame, for as long as that frame lives. */
export class MessageLink {
  private readonly channel = new MessageChannel();
  private readonly closing = new AbortController();
  private readonly code;
  private readonly form;
  private readonly bridge;
  private readonly watchdog;
  private readonly stopHearing;
  private told?: MessageView;
  private isStale = false;
  private press = new Press(true);
  private hasBeenPressed = false;

  constructor(
    private readonly frame: HTMLIFrameElement,
    private readonly setup: MessageLinkSetup,
  ) {
    this.code = codeStateOf(setup.play);
    this.form = new KeptForm(setup.play.session, setup.key);
    this.bridge = new Bridge(this.channel.port1, {
      handlers: this.handlers(),
      beforeAnswer: () => undefined,
      onbreach: (why) => this.fail(`A script of this card was stopped. ${why}`),
    });
    this.watchdog = watchForHang(this.code, () => this.bridge.post({ type: 'ping' }));
    this.stopHearing = mediaChanges.add(() => this.bridge.post({ type: 'assetsChanged' }));
    this.start().catch((error: unknown) => this.fail(errorMessage(error)));
  }

  /** In an effect, it runs again whenever the story changes. */
  sync(): void {
    const view = viewOf(this.setup);
    if (!view || equal(view, this.told)) return;
    this.isStale ||= this.told !== undefined;
    this.bridge.post({ type: 'message', view: (this.told = view) });
  }

  show(look: MessageLook): void {
    this.bridge.post({ type: 'look', look });
  }

  close(): void {
    if (this.closing.signal.aborted) return;
    this.closing.abort();
    this.bridge.close();
    this.watchdog.stop();
    this.stopHearing();
  }

  private async start(): Promise<void> {
    const { play, page } = this.setup;
    const onleave = (): void => this.fail('A script of this card tried to open another page.');
    const [storage] = await Promise.all([
      worldStorage(play.story.worldId).get(),
      openFrame(this.frame, this.channel.port2, onleave, 'runtime-message'),
    ]);
    const language = play.world.language ?? 'en';
    this.bridge.post({
      type: 'page',
      page,
      storage,
      language,
      screenHeight: innerHeight,
      formSteps: this.form.steps,
    });
  }

  private fail(why: string): void {
    if (this.closing.signal.aborted) return;
    this.close();
    this.setup.onfail(shorten(why, LONGEST_TOAST));
  }

  /** The browser tells us of a press. The frame is never asked. */
  private readonly wasPressed = (): boolean =>
    navigator.userActivation.isActive && document.activeElement === this.frame;

  /** What a script does as it loads is dropped, so that showing a message again changes nothing. */
  private afterPress<Given>(use: (given: Given) => unknown): (given: Given) => unknown {
    return (given) => {
      if (!this.wasPressed()) return undefined;
      this.code.wasPressed = this.wasPressed;
      mustBeWritable(this.setup.play);
      return use(given);
    };
  }

  private asMove<Given>(use: (given: Given) => unknown, isSend = false): (given: Given) => unknown {
    const { play, nodeId } = this.setup;
    return this.afterPress(async (given: Given) => {
      this.form.reachedStory(isSend);
      if (play.busy) return;
      if (play.newestMessage?.id !== nodeId)
        return void toast('Only the newest message can change the story.', { topic: 'script' });
      await use(given);
      this.sync();
    });
  }

  private handlers(): Partial<Handlers> {
    const { play, page, onresize, onstale } = this.setup;
    const { session, story } = play;
    const { gate } = this.code;
    const { store, showToast, copyToClipboard } = appCalls(play, gate, this.closing.signal);
    const none = (): void => undefined;
    return {
      write: this.asMove(({ writes }) => applyCode(play, this.press, { writes })),
      switchGreeting: this.asMove(({ index }) => session.switchOpening(index, this.press)),
      sendMessage: this.asMove(async ({ text }) => {
        await gate.admitTurn();
        await session.idle();
        await play.say(text.trim(), { press: this.press });
      }, true),
      setComposerDraft: this.afterPress(({ text }) => {
        this.form.reachedStory(true);
        session.fill(text);
      }),
      copyToClipboard: this.afterPress((given) => copyToClipboard(given, none)),
      store: this.afterPress((given) => store(given, none)),
      showToast: (given) => {
        const isAnswer = this.hasBeenPressed && given.type !== 'warning';
        if (isAnswer || !saidIn(play).has(given.text)) showToast(given, none);
        saidIn(play).add(given.text);
      },
      fetchAsset: ({ file }) => answerAsset(play.world, story.worldId, file, textOf(page.spans)),
      resize: ({ height }) => onresize(height),
      redraw: () => this.isStale && onstale(),
      formStep: (step) => document.activeElement === this.frame && this.form.add(step),
      pressed: () => {
        this.press = new Press();
        this.hasBeenPressed = true;
      },
      alive: () => this.watchdog.alive(),
      fail: ({ message }) => this.fail(message),
    };
  }
}
