import { errorMessage } from '$lib/base/text';
import { readFrameCall, type FrameCall, type Handlers } from './calls';
import { SANDBOX_LIMITS } from './limits';
import type { Note } from './notes';
import { Rate } from './rate';

export interface BridgeSetup {
  /** A call that has none is refused. */
  handlers: Partial<Handlers>;
  /** Runs ahead of each answer, so that the frame sees what a call changed before it resolves. */
  beforeAnswer(): void;
  /** The frame broke the rules, and is no longer heard. */
  onbreach(message: string): void;
}

/** The app's end of the port. Nothing from the frame reaches a handler unchecked. */
export class Bridge {
  private readonly rate = new Rate(SANDBOX_LIMITS.messageBurst, SANDBOX_LIMITS.messagesPerSecond);
  private isClosed = false;

  constructor(
    private readonly port: MessagePort,
    private readonly setup: BridgeSetup,
  ) {
    port.onmessage = ({ data }) => {
      const call = this.isClosed ? undefined : this.admit(data);
      if (typeof call === 'object') return void this.answer(call);
      if (!call) return;
      this.close();
      setup.onbreach(call);
    };
  }

  post(note: Note): void {
    if (!this.isClosed) this.port.postMessage(note);
  }

  close(): void {
    this.isClosed = true;
    this.port.close();
  }

  /** The call, or how it broke the rules. */
  private admit(data: unknown): FrameCall | string {
    const unreadable = 'It sent a message that the app cannot read.';
    const { messageSize, messageUnit, messagesPerSecond } = SANDBOX_LIMITS;
    if (typeof data !== 'string') return unreadable;
    if (data.length > messageSize) return 'It sent a message past the limit of 2 MB.';
    if (!this.rate.take(Math.ceil(data.length / messageUnit)))
      return `It passed the limit of ${messagesPerSecond} messages a second.`;
    try {
      return readFrameCall(data);
    } catch {
      return unreadable;
    }
  }

  private async answer({ id, name, args, fault }: FrameCall): Promise<void> {
    const handler = this.setup.handlers[name] as
      ((args: unknown, stream: (text: string) => void) => unknown) | undefined;
    let outcome: { value?: unknown; error?: string };
    try {
      if (fault) throw new Error(`${name} was refused: ${fault}`);
      if (!handler) throw new Error(`${name} cannot be called from here.`);
      outcome = { value: await handler(args, (text) => this.post({ type: 'part', id, text })) };
    } catch (error) {
      outcome = { error: errorMessage(error) };
    }
    if (this.isClosed) return;
    this.setup.beforeAnswer();
    this.post({ type: 'answer', id, ...outcome });
  }
}
