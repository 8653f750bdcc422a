// The loop around the model: ask, apply to a copy, check, send the failures back.
import { estimateTokens } from '$lib/engine/prompt/tokens';
import type { Usage } from '$lib/engine/story/node';
import { errorMessage, shorten } from '$lib/engine/text';
import type { Problem } from '$lib/engine/world/problem';
import type { World } from '$lib/engine/world/types';
import type { Model } from '$lib/models/model';
import { ModelError } from '$lib/models/model-error';
import { readAnswer, Unreadable, type Answer, type Output } from './answer';
import { ask } from './ask';
import { isLookup, TOOLS, type Edit, type Lookup } from './calls';
import { checkWorld, newProblems, sayProblem, type CompileUi } from './check';
import { block, Conversation, type Situation } from './conversation';
import { addressOf, applyEdit, EditRefused } from './edit';
import { sayAddress } from './items';
import { lookUp, within } from './look-up';

export const MOST_REPAIRS = 3;
export const MOST_ANSWERS = 16;

export type Progress =
  /** A line for the log, and what it was about. */
  | { type: 'step'; text: string; details?: string[] }
  /** What is happening at this moment. */
  | { type: 'status'; text: string; written?: number }
  | { type: 'usage'; usage: Usage };

export interface Job extends Pick<Situation, 'request' | 'earlier'> {
  model: Model;
  /** The creator's world. It is only read. */
  world: World;
  /** A proposal that is not accepted yet, to go on from. */
  from?: World;
  compile: CompileUi;
  playtest(turn?: number): string;
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

export interface Outcome {
  say: string;
  /** A copy with the edits that passed the schema. */
  world: World;
  /** Edits that were refused and never put right. */
  refused: string[];
  /** Why it ended early. */
  trouble?: string;
}

class Run {
  world: World;
  say = '';
  readonly refused = new Map<string, string>();
  private repairs = 0;
  private hasTools: boolean;

  constructor(
    private readonly job: Job,
    private readonly talk: Conversation,
    private readonly known: Problem[],
  ) {
    this.world = job.from ?? job.world;
    this.hasTools = job.model.hasTools ?? false;
  }

  async toEnd(): Promise<void> {
    // The world that the model was last told the failures of, or was given.
    let reported = this.world;
    for (let answers = 0; answers < MOST_ANSWERS; answers++) {
      const answer = await this.readableAnswer();
      if (!answer) continue;
      const { say, calls, more } = answer;
      this.say = say || this.say;
      const edits = calls.filter((call): call is Edit => !isLookup(call));
      const lookups = calls.filter(isLookup);
      const refusals = [...answer.faults, ...this.apply(edits)];
      const echo = JSON.stringify({ say, calls });
      this.refused.delete('');
      if (answer.faults.length) this.refused.set('', answer.faults.join(' '));
      if (more || lookups.length) {
        this.talk.add(echo, this.results(refusals, lookups));
        continue;
      }
      // An answer that edits nothing is the model's last word on what is left.
      if (this.world === reported && !refusals.length) return;
      reported = this.world;
      const failures = [...this.refused.values(), ...(await this.check())];
      if (!failures.length || !this.mayRepair(failures)) return;
      const list = within(failures.join('\n'), this.talk.room('results'));
      this.talk.add(
        echo,
        `${block('problems', list)}\nRepair these. Edits that were not refused are kept, so send only what must change.`,
      );
    }
    throw new Error(
      `The model had not finished after ${MOST_ANSWERS} answers, so it was stopped. Ask for less at a time.`,
    );
  }

  private step(text: string, details?: string[]): void {
    this.job.onProgress({ type: 'step', text, details });
  }

  private mayRepair(failures: string[]): boolean {
    if (this.repairs === MOST_REPAIRS) return false;
    const count = failures.length === 1 ? '1 problem' : `${failures.length} problems`;
    this.step(`Sent back ${count} (repair ${++this.repairs} of ${MOST_REPAIRS})`, failures);
    return true;
  }

  private async output(isRetry = false): Promise<Output> {
    const { model, signal, onProgress } = this.job;
    signal.throwIfAborted();
    const messages = this.talk.messages(this.world, this.hasTools);
    const tools = this.hasTools ? TOOLS : undefined;
    onProgress({ type: 'status', text: 'Waiting for the model' });
    try {
      return await ask(
        model,
        { messages, stableMessages: messages.length, tools, signal },
        (event, written) => {
          if (event.type === 'usage')
            onProgress({ type: 'usage', usage: { job: 'reply', model: model.id, ...event.usage } });
          else if (event.type === 'wait')
            onProgress({
              type: 'status',
              text: `${event.reason}. Trying again in ${event.seconds} s`,
            });
          else
            onProgress({
              type: 'status',
              text: event.type === 'thinking' ? 'Thinking' : 'Writing',
              written,
            });
        },
      );
    } catch (error) {
      const kind = error instanceof ModelError && error.kind;
      if (kind === 'parameter' && tools) {
        this.hasTools = false;
        return this.output(isRetry);
      }
      // An overflow teaches the model its real budget.
      if (kind === 'overflow' && !isRetry) return this.output(true);
      // After its tool calls, a model may have nothing to add.
      if (kind === 'empty' && tools && messages.length > 2)
        return { text: '{"calls": []}', tools: [], isCut: false };
      throw error;
    }
  }

  private async readableAnswer(): Promise<Answer | undefined> {
    const output = await this.output();
    try {
      return readAnswer(output);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      if (!this.mayRepair([error.message])) {
        const advice = 'Ask for less at a time, or choose a stronger model.';
        throw new Error(
          `${error.message} The model did not put it right in ${MOST_REPAIRS} repairs. ${advice}`,
          { cause: error },
        );
      }
      this.talk.add(
        shorten(output.text.trim(), 400) || '…',
        `${block('problems', error.message)}\nNone of it was used. Answer again in the form that was asked for, with fewer calls at a time.`,
      );
      return undefined;
    }
  }

  /** Returns why any were refused. */
  private apply(edits: Edit[]): string[] {
    const [done, refusals]: [string[], string[]] = [[], []];
    for (const edit of edits) {
      const name = sayAddress(addressOf(edit));
      try {
        this.world = applyEdit(this.world, edit, this.job.world);
        this.refused.delete(name);
        done.push(name);
      } catch (error) {
        if (!(error instanceof EditRefused)) throw error;
        const refusal = `The edit of ${name} was refused. ${error.message}`;
        this.refused.set(name, refusal);
        refusals.push(refusal);
      }
    }
    if (done.length)
      this.step(done.length === 1 ? `Drafted ${done[0]}` : `Drafted ${done.length} edits`);
    return refusals;
  }

  private results(refusals: string[], lookups: Lookup[]): string {
    let left = this.talk.room('results');
    const found = lookups.flatMap((call) => {
      if (left <= 0) return [];
      const title =
        call.tool === 'search'
          ? `Searched for "${call.query}"`
          : `Read ${call.kind} ${call.id}`.trim();
      this.step(shorten(title, 120));
      const text = `## ${title}\n${lookUp(call, this.world, this.job.playtest, left)}`;
      left -= estimateTokens(text);
      return text;
    });
    const unread =
      found.length < lookups.length ? ['There was no room for the other results.'] : [];
    const results = block('results', [...refusals, ...found, ...unread].join('\n\n'));
    return `${results}\nEdits that were not refused are in place. Go on, or say what you did.`.trim();
  }

  private async check(): Promise<string[]> {
    this.job.onProgress({ type: 'status', text: 'Checking and running the tests' });
    const problems = newProblems(await checkWorld(this.world, this.job.compile), this.known);
    if (!problems.length) this.step('Checked: no new problem');
    return problems.map(sayProblem);
  }
}

/** Answers one request. It changes nothing: the outcome holds a copy for the creator to review. */
export async function assist(job: Job): Promise<Outcome> {
  const { request, earlier, model, compile, signal } = job;
  const world = job.from ?? job.world;
  const known = await checkWorld(job.world, compile);
  const problems = job.from ? await checkWorld(world, compile) : known;
  const talk = new Conversation(model, {
    request,
    earlier,
    world,
    problems,
    playtest: job.playtest(),
  });
  const run = new Run(job, talk, known);
  const trouble = await run.toEnd().then(
    () => undefined,
    (error: unknown) => (signal.aborted ? 'You stopped it.' : errorMessage(error)),
  );
  return { say: run.say, world: run.world, refused: [...run.refused.values()], trouble };
}
