import { SANDBOX_LIMITS } from '$lib/sandbox/limits';
import { Rate } from '$lib/sandbox/rate';
import { modelAllowed } from './settings';

const { modelCallsPerMinute, turnsPerMinute } = SANDBOX_LIMITS;

/** Stands between world code and what is the player's to allow. Each method throws if the call may not be made. */
export class ModelGate {
  private readonly calls = Rate.perMinute(modelCallsPerMinute);
  private readonly turns = Rate.perMinute(turnsPerMinute);
  /** A refusal lasts for the visit, so that code cannot wear the player down. */
  private answer?: Promise<boolean>;

  constructor(
    private readonly worldId: string,
    private readonly code: { asking?: (isAllowed: boolean) => void; wasPressed(): boolean },
  ) {}

  /** A call that the code makes on its own account. */
  async admitCall(): Promise<void> {
    if (!(await modelAllowed(this.worldId).get()) && !(await this.ask()))
      throw new Error('You have not allowed this world’s code to call your model.');
    if (!this.calls.take())
      throw new Error(`World code is limited to ${modelCallsPerMinute} model calls a minute.`);
  }

  /** A turn just after a press is the player's own. */
  async admitTurn(): Promise<void> {
    if (!this.code.wasPressed()) return this.admitCall();
    if (!this.turns.take())
      throw new Error(`World code is limited to ${turnsPerMinute} turns a minute.`);
  }

  mustFollowPress(what: string): void {
    if (!this.code.wasPressed()) throw new Error(`It can ${what} only after a press.`);
  }

  private ask(): Promise<boolean> {
    return (this.answer ??= new Promise<boolean>((resolve) => (this.code.asking = resolve)).then(
      async (isAllowed) => {
        this.code.asking = undefined;
        if (!isAllowed) return false;
        await modelAllowed(this.worldId).set(true);
        this.answer = undefined;
        return true;
      },
    ));
  }
}
