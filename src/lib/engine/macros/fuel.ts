import { memo } from '$lib/base/memo';
import type { Step } from '../step/step';
import type { Fuel, TextRunner } from '../step/text-runner';

const STEPS = 200_000_000;

export const fuelOf: (step: Step) => Fuel = memo(() => ({ steps: STEPS }));

export function runnerOf({ scene }: Step): TextRunner {
  if (!scene.texts) throw new Error('The interpreter is not loaded.');
  return scene.texts;
}
