/** The shortest change of level, which is just long enough not to click. */
const QUICKEST = 0.02;

/** A gain that can be sent somewhere new in the middle of a fade, with no jump. */
export class Fader {
  readonly node: GainNode;
  private ramp: { from: number; to: number; start: number; end: number };

  constructor(output: AudioNode, level: number) {
    this.node = new GainNode(output.context, { gain: level });
    this.node.connect(output);
    this.ramp = { from: level, to: level, start: 0, end: QUICKEST };
  }

  /** Returns the time at which it arrives. */
  fade(to: number, seconds = 0, start = this.node.context.currentTime): number {
    const { ramp } = this;
    const share = Math.min(1, Math.max(0, (start - ramp.start) / (ramp.end - ramp.start)));
    const from = ramp.from + (ramp.to - ramp.from) * share;
    const end = start + Math.max(seconds, QUICKEST);
    // Firefox has no cancelAndHoldAtTime, so the level reached is worked out here.
    this.node.gain.cancelScheduledValues(start);
    this.node.gain.setValueAtTime(from, start).linearRampToValueAtTime(to, end);
    this.ramp = { from, to, start, end };
    return end;
  }
}
