import type { ModelFacts, ModelSettings } from '$lib/engine/prompt/model-settings';
import { correctRates, DEFAULT_RATES, type TokenRates } from '$lib/base/tokens';
import type { Model, ModelEvent, ModelRequest } from './model';
import { ModelError } from './model-error';

/** Generous, as reasoning comes out of it and only what is written is paid for. */
export const USUAL_REPLY_LIMIT = 8192;
/** What a chat template adds around each message. */
const TOKENS_PER_MESSAGE = 4;

/** What calls have shown about one model. Its owner keeps it from one turn to the next. */
export interface Lessons {
  rates?: TokenRates;
  /** The limit that an overflow named. */
  context?: number;
  refused?: string[];
  onRates?(corrected: TokenRates): void;
}

export interface GaugeSettings extends ModelSettings {
  /** Used as it is, in place of one worked out from the context, until an overflow disproves it. */
  promptBudget?: number;
}

/** How much fits in a model, corrected by what its provider reports. */
export class Gauge {
  constructor(
    private readonly facts: ModelFacts & { context: number },
    private readonly settings: GaugeSettings,
    private readonly lessons: Lessons,
  ) {}

  private get context(): number {
    return Math.min(this.settings.context ?? this.facts.context, this.lessons.context ?? Infinity);
  }

  private get rates(): TokenRates {
    return this.lessons.rates ?? DEFAULT_RATES;
  }

  /** A twentieth is held back for the estimate's error. */
  private get promptBudget(): number {
    const room = Math.floor((this.context - this.replyLimit()) * 0.95);
    return Math.min(this.settings.promptBudget ?? room, this.lessons.context ? room : Infinity);
  }

  replyLimit(asked = this.settings.replyLimit): number {
    const room = Math.floor(this.context / (asked ? 2 : 4));
    return Math.min(asked ?? USUAL_REPLY_LIMIT, room, this.facts.maxOutput || Infinity);
  }

  /** Gives a model its budget and rates, and learns from each count and overflow that it reports. */
  measure(model: Omit<Model, 'promptBudget' | 'rates'>): Model {
    const measured: Model = {
      ...model,
      promptBudget: 0,
      stream: (request) => this.watch(model, request),
    };
    return Object.defineProperties(measured, {
      promptBudget: { get: () => this.promptBudget },
      rates: { get: () => this.rates, enumerable: true },
    });
  }

  private async *watch(
    model: Pick<Model, 'stream'>,
    request: ModelRequest,
  ): AsyncIterable<ModelEvent> {
    try {
      for await (const event of model.stream(request)) {
        if (event.type === 'usage') this.correct(request, event.usage.input);
        yield event;
      }
    } catch (error) {
      if (error instanceof ModelError) {
        this.lessons.context = error.facts.limit ?? this.lessons.context;
        this.correct(request, error.facts.promptTokens);
      }
      throw error;
    }
  }

  private correct({ messages, tools, schema }: ModelRequest, counted?: number): void {
    // Tools and schemas are counted too, in ways that differ by provider.
    if (!counted || tools || schema) return;
    const text = messages.map(({ content }) => content).join('');
    const words = counted - messages.length * TOKENS_PER_MESSAGE;
    this.lessons.rates = correctRates(this.rates, text, words);
    this.lessons.onRates?.(this.lessons.rates);
  }
}
