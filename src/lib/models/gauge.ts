import type { ModelFacts, ModelSettings } from '$lib/engine/prompt/model-settings';
import { correctRates, DEFAULT_RATES, estimateTokens, type TokenRates } from '$lib/base/tokens';
import { tellOnce, type Lessons } from './lessons';
import type { Model, ModelEvent, ModelRequest } from './model';
import { ModelError, type FaultFacts } from './model-error';

/** Generous, as reasoning comes out of it and only what is written is paid for. */
export const USUAL_REPLY_LIMIT = 8192;
/** Added to a background job's limit, for a model whose reasoning cannot be switched off. */
const REASONING_ALLOWANCE = 2048;
/** A request is not sent again with less room than this for its reply. */
const LEAST_REPLY_LIMIT = 512;
/** What a chat template adds around each message. */
const TOKENS_PER_MESSAGE = 4;
/** A twentieth is held back for the estimate's error. */
const MARGIN = 0.95;

const LOW_CREDIT =
  'Your credit is running low, so the reply limit was lowered to what it still covers.';

export interface GaugeSettings extends ModelSettings {
  /** Used as it is, in place of one worked out from the context, until an overflow disproves it. */
  promptBudget?: number;
}

export type SizedRequest = ModelRequest & { maxTokens: number };

interface Unmeasured extends Pick<Model, 'hasTools'> {
  stream(request: SizedRequest): AsyncIterable<ModelEvent>;
}

const textOf = ({ messages }: ModelRequest): string =>
  messages.map(({ content }) => content).join('');

/** How much fits in a model, corrected by what its provider reports. */
export class Gauge {
  constructor(
    private readonly facts: ModelFacts & { context: number },
    private readonly settings: GaugeSettings,
    private readonly lessons: Lessons,
  ) {}

  /** Gives a model its budget and rates, and learns from each count and overflow that it reports. */
  measure(model: Unmeasured): Model {
    const measured: Model = {
      ...model,
      id: this.facts.id,
      promptBudget: 0,
      stream: (request) => this.watch(model, request, this.limitFor(request)),
    };
    return Object.defineProperties(measured, {
      promptBudget: { get: () => this.promptBudget },
      rates: { get: () => this.rates, enumerable: true },
    });
  }

  private get context(): number {
    return Math.min(this.settings.context ?? this.facts.context, this.lessons.context ?? Infinity);
  }

  private get rates(): TokenRates {
    return this.lessons.rates ?? DEFAULT_RATES;
  }

  private get promptBudget(): number {
    const room = Math.floor((this.context - this.held(this.settings.replyLimit)) * MARGIN);
    return Math.min(this.settings.promptBudget ?? room, this.lessons.context ? room : Infinity);
  }

  /** A reply limit, or the usual one, held to what the model and its context allow. */
  private held(asked?: number): number {
    const room = Math.floor(this.context / (asked ? 2 : 4));
    return Math.min(asked ?? USUAL_REPLY_LIMIT, room, this.facts.maxOutput || Infinity);
  }

  /** The player's limit is for prose, so a background job may have more, where its prompt leaves it. */
  private limitFor(request: ModelRequest): number {
    const { maxTokens, background } = request;
    const asked = this.held(maxTokens ?? this.settings.replyLimit);
    if (!background) return asked;
    const left = Math.floor(this.context - estimateTokens(textOf(request), this.rates) / MARGIN);
    return Math.max(asked, Math.min(this.held(maxTokens && maxTokens + REASONING_ALLOWANCE), left));
  }

  private async *watch(
    model: Unmeasured,
    request: ModelRequest,
    maxTokens: number,
    isResent = false,
  ): AsyncIterable<ModelEvent> {
    let hasWritten = false;
    try {
      for await (const event of model.stream({ ...request, maxTokens })) {
        if (event.type === 'usage') this.correct(request, event.usage.input);
        hasWritten ||= event.type === 'text' || event.type === 'thinking';
        yield event;
      }
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      const { facts } = error;
      this.lessons.context = facts.limit ?? this.lessons.context;
      this.correct(request, facts.promptTokens);
      const room = this.roomAfter(facts, maxTokens);
      const wanted = this.limitFor(request);
      const lower = Math.min(room, wanted);
      const fits = lower < maxTokens && room >= Math.min(wanted, LEAST_REPLY_LIMIT);
      if (!fits || hasWritten || isResent) throw error;
      if (facts.affordable) yield* tellOnce(this.lessons, 'credit', LOW_CREDIT);
      yield* this.watch(model, request, lower, true);
    }
  }

  /** The room that a refusal leaves for the reply, as some providers count its whole limit. */
  private roomAfter(facts: FaultFacts, sent: number): number {
    const { affordable, limit, promptTokens, requested = 0 } = facts;
    if (affordable) return affordable;
    const prompt = promptTokens ?? requested - sent;
    return limit && prompt > 0 ? limit - prompt : 0;
  }

  private correct(request: ModelRequest, counted?: number): void {
    // Tools and schemas are counted too, in ways that differ by provider.
    if (!counted || request.tools || request.schema) return;
    const words = counted - request.messages.length * TOKENS_PER_MESSAGE;
    this.lessons.rates = correctRates(this.rates, textOf(request), words);
    this.lessons.onRates?.(this.lessons.rates);
  }
}
