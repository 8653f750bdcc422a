import { expect, type Page } from '@playwright/test';

interface Ears {
  analyser?: AnalyserNode;
  /** The length in seconds of each sound that has been started. */
  started: number[];
}
declare const ears: Ears;

/** The level at which `tone` writes a wave, times what the analyser's window leaves of it. */
const FULL = 0.25 * 0.21;

/** Taps what the page sends to its speakers. `pitches` names the tones to listen for. */
export async function listen(page: Page, pitches: Record<string, number>) {
  await page.addInitScript(() => {
    const ears: Ears = { started: [] };
    Object.assign(window, { ears });
    window.AudioContext = class extends AudioContext {
      readonly tap = new AnalyserNode(this, { fftSize: 4096, smoothingTimeConstant: 0 });
      constructor() {
        // At this rate, every multiple of 100 Hz falls in the middle of one of the analyser's bins.
        super({ sampleRate: 25_600 });
        this.tap.connect(super.destination);
        ears.analyser = this.tap;
      }
      override get destination() {
        return this.tap as AudioNode as AudioDestinationNode;
      }
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...given) {
      ears.started.push(Math.round((this.buffer?.duration ?? 0) * 10) / 10);
      start.apply(this, given);
    };
  });

  async function levels() {
    const decibels = await page.evaluate((all) => {
      const bins = new Float32Array(2048).fill(-Infinity);
      if (ears.analyser?.context.state === 'running') ears.analyser.getFloatFrequencyData(bins);
      return all.map((hertz) => bins[hertz / 6.25]);
    }, Object.values(pitches));
    const shares = decibels.map((level) => Math.round((10 ** (level / 20) / FULL) * 10) / 10);
    return Object.fromEntries(
      Object.keys(pitches).flatMap((name, i) => (shares[i] ? [[name, shares[i]]] : [])),
    );
  }

  return {
    /** Waits until just these tones sound, each at this share of its full level. */
    hears: (wanted: Record<string, number>) =>
      expect.poll(levels, { intervals: [100] }).toEqual(wanted),
    started: () => page.evaluate(() => ears.started),
  };
}
