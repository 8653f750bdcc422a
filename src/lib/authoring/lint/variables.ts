import { renameItem } from '../edit/rename';
import { isContainer } from '$lib/base/json';
import { estimateTokens } from '$lib/base/tokens';
import { modelCanWrite } from '$lib/engine/state/access';
import { formulaOrder } from '$lib/engine/step/formulas';
import { freeId } from '$lib/base/text';
import type { Variable, World } from '$lib/engine/world/types';
import { editing, fieldOf, problem, fixSetting, type LintProblem } from './finding';
import { partsOfKind, partName, type WorldPart } from '../parts/parts';
import { macroWins } from '../references/names';
import { startingValue } from '$lib/engine/state/fit';
import { fieldsOf, hasParts, someField } from '$lib/engine/state/fields';

const MOST_IN_PROMPT = 15;
const MOST_RULE_TOKENS = 250;
const AMOUNT =
  /[\p{N}一二两三四五六七八九十百千半]|\b(one|two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty|thirty|forty|fifty|hundred|thousand|half|halve[sd]?|double[sd]?)\b/iu;

type Check = (item: WorldPart<'variable'>, world: World) => LintProblem | undefined;

const noRange: Check = (item) => {
  const { type, min, max, formula } = item.data;
  if (type !== 'number' || (min ?? max ?? formula) !== undefined) return undefined;
  const start = Number(startingValue(item.data));
  const range = { min: Math.min(0, start), max: Math.max(100, start) };
  return problem(
    'no-range',
    fieldOf(item),
    'This number has no range, so one slip can send it anywhere. Give it a lowest value, a highest, or both.',
    editing(`Keep it from ${range.min} to ${range.max}`, item.path, (old) => ({
      ...(old as Variable),
      ...range,
    })),
  );
};

const behaviorRules: Check = (item) => {
  const { type, behaviorRules: rules = '' } = item.data;
  const place = fieldOf(item, 'behaviorRules');
  const tokens = estimateTokens(rules);
  const readOnly = fixSetting('Let the model only read it', [...item.path, 'model'], 'read');
  const parts = fieldsOf(item.data).map(([, field]) => field);
  const isExplained =
    parts.length > 0 &&
    (!parts.some(modelCanWrite) || someField(item.data, (it) => Boolean(it.behaviorRules)));
  if (modelCanWrite(item.data) && !rules.trim() && !isExplained && !item.data.open) {
    return problem(
      'no-behavior-rules',
      place,
      'The model may change it, but its behavior rules are empty, so the model has to guess. Say what the values mean and what changes them.',
      readOnly,
    );
  }
  if (modelCanWrite(item.data) && type === 'number' && !AMOUNT.test(rules)) {
    const message =
      'Its behavior rules give no amount, so the size of each change is a guess. Add figures, such as "a bruise is -5, a fall -25".';
    return problem('no-amount', place, message, readOnly);
  }
  if (tokens <= MOST_RULE_TOKENS || item.data.model === 'hidden') return undefined;
  const message = `Its behavior rules take about ${tokens} tokens of every prompt. Models follow a few short sentences better; move the lore to an entry.`;
  return problem('long-behavior-rules', place, message);
};

const macroCollision: Check = (item, world) => {
  if (!macroWins(item.id)) return undefined;
  const message = `{{${item.id}}} is a built-in macro, so text can never show this variable. Give it another id.`;
  const to = {
    id: freeId(`story_${item.id}`, new Set(Object.keys(world.variables))),
    name: partName(item),
  };
  return problem('macro-collision', fieldOf(item), message, {
    label: `Rename it to ${to.id}`,
    apply: (now) => renameItem(now, 'variable', item.id, to),
  });
};

const simplerType: Check = (item) => {
  const { type, options, start } = item.data;
  const place = fieldOf(item, 'type');
  const isYesOrNo = !options?.length && /^(yes|no|true|false|on|off)$/i.test(String(start));
  if (type === 'string' && (options?.length === 2 || isYesOrNo)) {
    const message = 'This Text has only two states. A Switch is simpler for the model to keep.';
    return problem('two-state-text', place, message);
  }
  const parts = isContainer(start) ? Object.values(start) : [start];
  if (type !== 'json' || hasParts(item.data) || parts.length !== 1 || typeof parts[0] !== 'number')
    return undefined;
  const message =
    'This List / table holds one number. As a Number it could have a range, caps and Precise tracking.';
  return problem('one-number-table', place, message);
};

export function variableProblems(world: World): LintProblem[] {
  const items = partsOfKind(world, 'variable');
  const { cyclic } = formulaOrder(world);
  const blocked = new Set(cyclic);
  const names = cyclic.slice(0, 10).join(', ');
  const cycle = `Its formula waits on a cycle of formulas (${names}), so it is never worked out. Make one of them stop reading the others, or itself.`;
  const problems = items.flatMap((item) => [
    ...(blocked.has(item.id) ? [problem('formula-cycle', fieldOf(item, 'formula'), cycle)] : []),
    ...[noRange, behaviorRules, macroCollision, simplerType].flatMap(
      (check) => check(item, world) ?? [],
    ),
  ]);
  const shown = items.filter(({ data }) => data.model !== 'hidden' && data.enabled !== false);
  const [whole] = partsOfKind(world, 'world');
  if (!whole || shown.length <= MOST_IN_PROMPT) return problems;
  const message = `${shown.length} variables are in the prompt. Past about ${MOST_IN_PROMPT}, a model has more to overlook; hide from it those that only behaviors need.`;
  return [...problems, problem('many-variables', fieldOf(whole, 'variables'), message)];
}
