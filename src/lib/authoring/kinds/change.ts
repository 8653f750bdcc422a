import { readChange, splitChange } from '$lib/engine/behaviors/effects/read-change';
import type { Change, EffectOf, World } from '$lib/engine/world/types';
import type { WorldPart } from '../parts/parts';
import type { Collector } from './collector';

export const changeIn = (world: World, part: WorldPart, written: string | Change): Change =>
  readChange(world, written, part.kind === 'behavior' ? part.data.each : undefined);

function inParts(change: Change, add: Collector): void {
  const { variable, value, pick = [] } = change;
  add.at('variable').target(variable, { use: 'writes' });
  add.at('formula').expression(change.formula, { mayRoll: true });
  add.at('pickFrom').expression(change.pickFrom, { mayRoll: true });
  add.at('value').text(value);
  add.at('value').value(variable, value);
  add.at('pick').text(pick);
  pick.forEach((each, i) => add.at('pick', i).value(variable, each));
  add.at('avoid', 'history').target(change.avoid?.history, { use: 'writes' });
}

function inOneLine(line: string, add: Collector): void {
  const { formula, value } = changeIn(add.world, add.part, line);
  const [target, body] = splitChange(line);
  add.target(target, { use: 'writes', offset: line.indexOf(target) });
  if (formula !== undefined)
    return add.expression(formula, { mayRoll: true, offset: line.lastIndexOf(formula) });
  const offset = line.lastIndexOf(body);
  add.text(body, { offset });
  add.value(target, value, { source: body, offset });
}

export function inChange({ change }: EffectOf<'change'>, add: Collector): void {
  if (typeof change === 'string') inOneLine(change, add.at('change'));
  else inParts(change, add.at('change'));
}
