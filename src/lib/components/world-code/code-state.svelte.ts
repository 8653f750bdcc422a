// Whether a world's code runs. Play loads this for every world, so it imports only the sandbox's limits.
import { memo } from '$lib/base/memo';
import type { Play } from '../play/play.svelte';
import { ModelGate } from './model-gate';

/** `new` is code that the player has not been told of. */
export type OffReason = 'player' | 'hung' | 'new';

export interface CodeFailure {
  message: string;
  file?: string;
  line?: number;
}

/** A heartbeat older than this was left by a page that never got to say goodbye. */
const STALE_MS = 3000;

/** These marks are in localStorage, since a page that is about to freeze cannot wait for a write. */
function mark(key: string, value?: string): void {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    // A full disk is reported when the story is saved.
  }
}

export class CodeState {
  off = $state<OffReason>();
  /** Why the world's own screen is not drawn. Code behaviors still run. */
  failure = $state.raw<CodeFailure>();
  /** Set while the player is asked to allow model calls. */
  asking = $state.raw<(isAllowed: boolean) => void>();
  /** Whether the player has just pressed something in the world's own screen. */
  wasPressed = (): boolean => false;
  readonly gate: ModelGate;
  private readonly offKey: string;
  private readonly beatKey: string;

  constructor(readonly worldId: string) {
    this.gate = new ModelGate(worldId, this);
    this.offKey = `taleloom:codeOff:${worldId}`;
    this.beatKey = `taleloom:codeBeat:${worldId}`;
    const beat = localStorage.getItem(this.beatKey);
    if (beat !== null && Date.now() - Number(beat) > STALE_MS) mark(this.offKey, 'hung');
    this.off = (localStorage.getItem(this.offKey) as OffReason | null) ?? undefined;
  }

  get canDraw(): boolean {
    return !this.off && !this.failure;
  }

  switchOn(): void {
    this.off = this.failure = undefined;
    mark(this.offKey);
    this.rest();
  }

  switchOff(reason: OffReason): void {
    this.off = reason;
    mark(this.offKey, reason);
  }

  /** The code is running and answering. */
  beat(): void {
    mark(this.beatKey, String(Date.now()));
  }

  /** The page is being closed or hidden in good order. */
  rest(): void {
    mark(this.beatKey);
  }
}

export const codeStateOf = memo((play: Play) => new CodeState(play.story.worldId));
