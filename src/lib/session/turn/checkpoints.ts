const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 4000;

/** Saves partial prose soon after it grows, and less often as a reply goes on. A stalled stream is saved too. */
export class Checkpoints {
  private wait = FIRST_WAIT_MS;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly save: () => void) {}

  grew(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.wait = Math.min(this.wait * 2, LONGEST_WAIT_MS);
      this.save();
    }, this.wait);
  }

  end(): void {
    clearTimeout(this.timer);
  }
}
