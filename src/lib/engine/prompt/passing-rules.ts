import { comesAndGoes, type LiveVariable } from '../state/access';
import { valuesIn } from '../state/declared';
import type { Step } from '../step/step';
import { sealed } from '../story/tags';
import type { Field } from '../world/types';
import { describeField } from './fields-lesson';
import { describeVariable, directiveExamples, directiveLesson } from './lesson';

function passingFields(
  { world, state }: Step,
  { id, variable }: LiveVariable,
  tracking: boolean,
): string[] {
  const hasCondition = (field: Field): boolean => field.if !== undefined && field !== variable;
  const found = new Map(
    valuesIn(world, state, id, hasCondition, 'sees').map(({ field, path }) => [
      field,
      path.at(-1) ?? '',
    ]),
  );
  return [...found].map(([field, key]) => `[${id}] ${describeField(key, field, tracking)}`);
}

/** The rules of what a condition has switched on. In the system message they would spoil a provider's cache. */
export function passingRules(
  step: Step,
  shown: LiveVariable[],
  writable: LiveVariable[],
  tracking: boolean,
): string {
  const isPassing = ({ variable }: LiveVariable): boolean => comesAndGoes(step.world, variable);
  const steady = writable.filter((live) => !isPassing(live));
  const taught = directiveExamples(steady, tracking).length;
  const rules = sealed('current-rules', [
    ...shown.filter(isPassing).flatMap((live) => describeVariable(live, tracking) || []),
    ...shown.flatMap((live) => passingFields(step, live, tracking)),
    ...(taught ? directiveExamples([...steady, ...writable], tracking).slice(taught) : []),
  ]);
  return [rules, taught ? '' : directiveLesson(writable, tracking)].filter(Boolean).join('\n');
}
