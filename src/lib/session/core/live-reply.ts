import { parseReply, type ParsedReply } from '$lib/engine/reply/parse-reply';
import type { Usage } from '$lib/engine/story/node';
import type { World } from '$lib/engine/world/types';

/** A reply on its way in. */
export class LiveReply {
  /** What the model has written in this call. */
  received = '';
  /** Reasoning that the provider sent apart from the text. */
  reasoning = '';
  usage: Usage[] = [];
  phase: 'narrating' | 'tracking' = 'narrating';
  /** Set while a busy provider is being waited for. */
  wait?: { seconds: number; reason: string };
  readonly controller = new AbortController();
  private parsed?: { raw: string; reply: ParsedReply };

  constructor(
    private readonly world: World,
    /** The id that its node will have, and that node's parent. */
    readonly id: string,
    readonly parent: string,
    readonly said: string,
    /** The reply that this one continues. */
    private readonly earlier = '',
    private readonly joint = '',
  ) {}

  get raw(): string {
    if (!this.earlier) return this.received;
    // Thinking is taken out first: a stray closing tag would turn the earlier prose into thought.
    const { settled } = parseReply(this.world, this.received);
    const added = this.received.includes('</think>') ? settled : this.received;
    return this.earlier + (/^\s/.test(added) ? '' : this.joint) + added;
  }

  /** Read only when asked for, so a fast stream costs one parse a frame and not one a chunk. */
  private get reply(): ParsedReply {
    const { raw } = this;
    if (this.parsed?.raw !== raw) this.parsed = { raw, reply: parseReply(this.world, raw, true) };
    return this.parsed.reply;
  }

  /** The prose so far. It never holds a directive, or the start of one. */
  get text(): string {
    return this.reply.text;
  }

  get thinking(): string {
    return [this.reasoning.trim(), this.reply.thinking].filter(Boolean).join('\n\n');
  }
}
