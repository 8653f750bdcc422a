// What `getvar` and `setvar` reach: the world's variables, through the gate, or else a scrap of
// memory that lasts for one prompt, which is how a preset's switches talk to each other.
import { printValue, type Json } from '$lib/base/json';
import { readNumber } from '$lib/base/read-value';
import type { Directive } from '../state/operation';
import { findTarget } from '../state/targets';
import { write } from '../step/gate';
import type { Step } from '../step/step';

/** What a text's macros may write. A player's rule never changes a world's values. */
export type Reach = 'state' | 'scraps';

interface Ledger {
  scraps: Map<string, Json>;
  writes: Directive[];
}

const ledgers = new WeakMap<Step, Ledger>();

function ledgerOf(step: Step): Ledger {
  const ledger = ledgers.get(step) ?? { scraps: new Map<string, Json>(), writes: [] };
  ledgers.set(step, ledger);
  return ledger;
}

/** What macros have changed in this step, so that a turn can make the changes of its prompt. */
export const macroWrites = (step: Step): Directive[] => ledgerOf(step).writes;

export const scrapsOf = (step: Step): ReadonlyMap<string, Json> => ledgerOf(step).scraps;

export function readVariable(step: Step, name: string): Json | undefined {
  return scrapsOf(step).get(name) ?? step.textScope().read(name);
}

export function setVariable(step: Step, reach: Reach | undefined, name: string, value: Json): void {
  if (!reach) return;
  const { scraps, writes } = ledgerOf(step);
  const target = reach === 'state' && !scraps.has(name) && findTarget(step.world, name);
  if (!target) return void scraps.set(name, value);
  // An entry sets its values again on every turn.
  if (printValue(step.scope().read(name) ?? null) === printValue(value)) return;
  const text = `{{setvar::${name}::${printValue(value)}}}`;
  const directive: Directive = { op: 'set', variable: target.id, path: target.path, value, text };
  write(step, { ...directive, source: 'macro' });
  writes.push(directive);
}

/** Numbers add up, a list gains an item, and anything else is joined as text. */
export function addToVariable(
  step: Step,
  reach: Reach | undefined,
  name: string,
  more: string,
): void {
  const current = readVariable(step, name) ?? '';
  const [base, amount] = [current === '' ? 0 : readNumber(current), readNumber(more)];
  const joined = Array.isArray(current) ? [...current, more] : printValue(current) + more;
  setVariable(
    step,
    reach,
    name,
    base === undefined || amount === undefined ? joined : base + amount,
  );
}
