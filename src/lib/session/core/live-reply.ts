import { parseReply, type ParsedReply } from '$lib/engine/reply/parse-reply';
import type { Usage } from '$lib/engine/story/node';
import type { Ruling } from '$lib/engine/story/ruling';
import type { World } from '$lib/engine/world/types';

/** A reply on its way in, as the screen shows it. */
export interface LiveView {
  /** The id that its node will have, and that node's parent. */
  id: string;
  parent: string;
  said: string;
  /** It belongs to the same press as its parent. */
  joined?: true;
  /** The prose so far. It never holds a directive, or the start of one. */
  text: string;
  thinking: string;
  cues: ParsedReply['cues'];
  /** The member of the cast who answers, once that is settled. */
  speaker?: string;
  whisper?: true;
  /** How the move was ruled on, from before the prose begins. */
  rulings?: Ruling[];
  /** The closing so far, which follows the prose. */
  closing: string;
  phase: 'refereeing' | 'narrating' | 'tracking' | 'retelling' | 'closing';
  /** When this phase began, in milliseconds. */
  since: number;
  /** Set while a busy provider is being waited for. */
  wait?: { until: number; reason: string };
}

const ENDS_SENTENCE = /[.!?…"”*)。！？」]$/;
const ENDS_UNSPACED = /[\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}，]$/u;

export class LiveReply {
  /** What the model has written in this call. */
  received = '';
  /** Reasoning that the provider sent apart from the text. */
  reasoning = '';
  closing = '';
  rulings?: Ruling[];
  speaker?: string;
  usage: Usage[] = [];
  stage: Pick<LiveView, 'phase' | 'since' | 'wait'>;
  readonly controller = new AbortController();
  private readonly earlier: string;
  private readonly joint: string;
  private parsed?: { raw: string; reply: ParsedReply };

  constructor(
    private readonly world: World,
    readonly about: Pick<LiveView, 'id' | 'parent' | 'said' | 'whisper' | 'joined'>,
    now: number,
    /** The reply that this one continues, as it was written. */
    continues = '',
  ) {
    const { settled, text } = parseReply(world, continues);
    this.earlier = settled.trimEnd();
    this.joint = ENDS_SENTENCE.test(text) ? '\n\n' : ENDS_UNSPACED.test(text) ? '' : ' ';
    this.stage = { phase: 'narrating', since: now };
  }

  get raw(): string {
    if (!this.earlier) return this.received;
    // Thinking is taken out first: a stray closing tag would turn the earlier prose into thought.
    const { settled } = parseReply(this.world, this.received);
    const added = this.received.includes('</think>') ? settled : this.received;
    return this.earlier + (/^\s/.test(added) ? '' : this.joint) + added;
  }

  /** Read only when asked for, so a fast stream costs one parse a frame and not one a chunk. */
  get view(): LiveView {
    const { raw } = this;
    if (this.parsed?.raw !== raw) this.parsed = { raw, reply: parseReply(this.world, raw, true) };
    const { text, thinking, cues } = this.parsed.reply;
    const thought = [this.reasoning.trim(), thinking].filter(Boolean).join('\n\n');
    const closing = this.closing && parseReply(this.world, this.closing, true).text;
    const { about, stage, rulings, speaker } = this;
    return { ...about, ...stage, text, thinking: thought, cues, rulings, speaker, closing };
  }
}
