/** Allows a burst, then a steady rate. */
export class Rate {
  private left: number;
  private at: number;

  constructor(
    private readonly burst: number,
    private readonly perSecond: number,
    private readonly now: () => number = () => performance.now(),
  ) {
    this.left = burst;
    this.at = now();
  }

  static perMinute(most: number): Rate {
    return new Rate(most, most / 60);
  }

  /** Whether this much more fits. If so, it is counted. */
  take(cost = 1): boolean {
    const now = this.now();
    this.left = Math.min(this.burst, this.left + ((now - this.at) / 1000) * this.perSecond);
    this.at = now;
    if (cost > this.left) return false;
    this.left -= cost;
    return true;
  }
}
