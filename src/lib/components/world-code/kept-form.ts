// What the player did in the form of a message's script. The latest form is a box of the story's draft.
import { equal } from '$lib/base/json';
import type { FormStep } from '$lib/sandbox/calls';
import type { Session } from '$lib/session/session';

const BOX = 'script form';
const MOST_STEPS = 1000;

interface Form {
  steps: FormStep[];
  /** It holds typed words, or was sent. Any other is a panel, which shows the story's values alone. */
  isWorthKeeping?: boolean;
}

export class KeptForm {
  private readonly form: Form;
  private latest?: FormStep;

  /** `key` is the same for the same part of the same message. */
  constructor(
    private readonly session: Session,
    private readonly key: string,
  ) {
    const [owner, json] = session.snapshot.draft.boxes?.[BOX]?.split('\n') ?? [];
    this.form = owner === key && json ? JSON.parse(json) : { steps: [] };
  }

  get steps(): FormStep[] {
    return this.form.steps;
  }

  add(step: FormStep): void {
    const { form, steps } = this;
    const last = steps.at(-1);
    if (step.value !== undefined && last?.kind === step.kind && equal(last.at, step.at))
      steps.pop();
    if (steps.length < MOST_STEPS) steps.push((this.latest = step));
    form.isWorthKeeping ||= step.kind === 'type';
    this.save();
  }

  /** The latest step reached the story, which Undo can take back, so it is not to be done again. */
  reachedStory(isSent: boolean): void {
    const { form, steps, latest } = this;
    const isAnswer = latest?.kind === 'type' || (isSent && latest?.kind === 'choose');
    if (latest && steps.at(-1) === latest && !isAnswer) steps.pop();
    form.isWorthKeeping ||= isSent && steps.length > 0;
    this.save();
  }

  private save(): void {
    if (this.form.isWorthKeeping)
      this.session.typeIn(BOX, `${this.key}\n${JSON.stringify(this.form)}`);
  }
}
