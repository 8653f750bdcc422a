// The loop around the model: ask, apply to a copy, check, send the failures back.
import { estimateTokens } from '$lib/base/tokens';
import { errorMessage, shorten } from '$lib/base/text';
import type { Problem } from '$lib/engine/world/problem';
import type { World } from '$lib/engine/world/types';
import { readAnswer, Unreadable, type Answer } from './answer';
import { Asker } from './ask';
import { isLookup, type Edit, type Lookup } from './calls';
import { checkWorld, newProblems, sayProblem } from './check';
import { block, Conversation } from './conversation';
import { addressOf, applyEdit, EditRefused } from './edit';
import { sayAddress } from '../parts/changes';
import type { Job, JobOutcome } from './job';
import { lookUp, within } from './look-up';

export const MOST_REPAIRS = 3;
export const MOST_ANSWERS = 48;
/** Some models send one edit at a time, so an answer that drafts a further item is not idle. */
export const MOST_IDLE_ANSWERS = 12;
/** Stands for an item among the refusals, when a call was too broken to name one. */
const UNREAD = 'unread';
const ONLY_PROSE =
  'The model answered in plain words, not in the form that carries edits. If you asked for a change, try again or choose a stronger model.';

class Run {
  world: World;
  say = '';
  readonly refused = new Map<string, string>();
  private repairs = 0;
  private readonly drafted = new Set<string>();
  private readonly asker: Asker;

  constructor(
    private readonly job: Job,
    private readonly talk: Conversation,
    private readonly known: Problem[],
  ) {
    this.world = job.from ?? job.world;
    this.asker = new Asker(job);
  }

  async toEnd(): Promise<void> {
    // The world that the model was last told the failures of, or was given.
    let reported = this.world;
    let [answers, fruitful, hasKeptForm] = [0, 0, false];
    for (; answers < MOST_ANSWERS && answers - fruitful < MOST_IDLE_ANSWERS; answers++) {
      const answer = await this.readableAnswer();
      if (!answer) continue;
      const { say, calls, more, isProse } = answer;
      this.say = say || this.say;
      // With tools, plain words are how a question is answered, but not how an answer is repaired.
      if (isProse && !hasKeptForm && (!this.asker.hasTools || this.repairs))
        throw new Error(ONLY_PROSE);
      hasKeptForm = true;
      const { size } = this.drafted;
      const edits = calls.filter((call): call is Edit => !isLookup(call));
      const lookups = calls.filter(isLookup);
      const refusals = [...answer.faults, ...this.apply(edits)];
      if (this.drafted.size > size) fruitful++;
      const echo = JSON.stringify({ say, calls });
      if (answer.faults.length) this.refused.set(UNREAD, answer.faults.join(' '));
      else if (edits.length) this.refused.delete(UNREAD);
      if (more || lookups.length) {
        this.talk.add(echo, this.results(refusals, lookups));
        continue;
      }
      // An answer that edits nothing is the model's last word on what is left.
      if (this.world === reported && !refusals.length) return;
      reported = this.world;
      const failures = [...refusals, ...(await this.check())];
      if (!failures.length || !this.mayRepair(failures)) return;
      const list = within(failures.join('\n'), this.talk.room('results'));
      this.talk.add(
        echo,
        `${block('problems', list)}\nRepair these. Edits that were not refused are kept, so send only what must change. Then tell the creator of your whole work, not only of the repair.`,
      );
    }
    throw new Error(
      `The model had not finished after ${answers} answers, so it was stopped. Ask for less at a time.`,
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

  private async readableAnswer(): Promise<Answer | undefined> {
    const output = await this.asker.ask((hasTools) => this.talk.messages(this.world, hasTools));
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
        this.drafted.add(name);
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
    const problems = newProblems(
      await checkWorld(this.world, this.job.compile, this.job.sources),
      this.known,
    );
    if (!problems.length) this.step('Checked: no new problem');
    return problems.map(sayProblem);
  }
}

/** Answers one request. It changes nothing: the outcome holds a copy for the creator to review. */
export async function assist(job: Job): Promise<JobOutcome> {
  const { request, earlier, model, compile, sources, signal } = job;
  const world = job.from ?? job.world;
  const known = await checkWorld(job.world, compile, sources);
  const problems = job.from ? await checkWorld(world, compile, sources) : known;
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
