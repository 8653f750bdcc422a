// Thresholds, entries and behaviors that play can never get to.
import { namesIn } from '$lib/engine/expression/syntax';
import { quote } from '$lib/engine/expression/values';
import { isKeyed } from '$lib/engine/lore/entry-index';
import { switchKey } from '$lib/engine/state/access';
import { findTarget } from '$lib/engine/state/targets';
import type { ProblemPath } from '$lib/engine/world/problem';
import type { World } from '$lib/engine/world/types';
import { aboutTrigger } from '../kinds/triggers';
import { findAction, hasEffects } from '$lib/engine/actions/find';
import { editing, fieldOf, problem, fixSetting, type LintProblem } from './finding';
import { influencesOf } from './influences';
import { findPart, partsOfKind, type WorldPart } from '../parts/parts';
import { collectFrom } from '../references/mentions';
import { nearest } from './nearest';
import {
  assuming,
  comparisonOf,
  declaredDomains,
  narrowed,
  type Comparison,
  type Domain,
} from './possible';
import { nodesOf, tryParse } from '../references/names';
import { namesReadIn } from '../references/read-world';

/** A cause, and the field that it lies in. */
type Obstacle = [cause: string, ...field: ProblemPath];

function boundOf(domain: Domain, value: number): string {
  if ('texts' in domain) return `is always one of: ${domain.texts.map(quote).join(', ')}`;
  return value >= domain.high
    ? `never goes above ${domain.high}`
    : `never goes below ${domain.low}`;
}

/** The comparison that was probably meant: one that takes in the limit, or a respelt value. */
function likelyMeant(
  clause: string,
  { operator, value }: Comparison,
  domain: Domain,
): string | undefined {
  if ('texts' in domain) {
    const meant = operator === '==' ? nearest(String(value), domain.texts) : undefined;
    return meant && clause.replace(JSON.stringify(value), () => JSON.stringify(meant));
  }
  const limit = { '<': domain.low, '>': domain.high }[operator];
  return value === limit ? clause.replace(/[<>]/, '$&=') : undefined;
}

function unreachableIn(
  world: World,
  source: string,
): { clause: string; cause: string; meant?: string }[] {
  const syntax = tryParse(source);
  const domains = declaredDomains(world);
  return (syntax ? nodesOf(syntax) : []).flatMap((node) => {
    const comparison = comparisonOf(world, node);
    const domain = comparison && domains(comparison.id);
    if (!domain || narrowed(domains, comparison)) return [];
    const clause = source.slice(node.start, node.end);
    const cause = `"${comparison.id}" ${boundOf(domain, Number(comparison.value))}`;
    return { clause, cause, meant: likelyMeant(clause, comparison, domain) };
  });
}

/** A field or a parameter that is compared with a value which it can never hold. */
export function strayValues(world: World): LintProblem[] {
  return namesReadIn(world).expressions.flatMap(({ syntax, shapes, source, mention }) =>
    (syntax && mention.part.kind !== 'test' ? nodesOf(syntax) : []).flatMap((node) => {
      if (node.kind !== 'binary' || node.left.kind !== 'member' || node.right.kind !== 'literal')
        return [];
      const { field, param } = shapes.get(node.left) ?? {};
      const options = (param?.from === undefined && (param ?? field)?.options?.map(String)) || [];
      const { value } = node.right;
      const isWhole =
        node.operator === '==' || (node.operator === 'contains' && field?.type === 'json');
      if (!isWhole || !options.length || options.includes(String(value))) return [];
      const meant = nearest(String(value), options);
      const message = `${source.slice(node.start, node.end)} can never be true. ${meant ? `Did you mean "${meant}"?` : `Its values are: ${options.join(', ')}.`}`;
      return problem('unreachable-threshold', mention, message);
    }),
  );
}

export function thresholds(world: World): LintProblem[] {
  return collectFrom(world).mentions.flatMap((mention) => {
    if (mention.form !== 'expression' || mention.part.kind === 'test') return [];
    return unreachableIn(world, mention.source).map(({ clause, cause, meant = clause }) => {
      const message = `${clause} can never be true, as ${cause}. Change the condition, or the variable.`;
      const fix = editing(`Change it to ${meant}`, mention.path, (old) =>
        String(old).replace(clause, () => meant),
      );
      return problem('unreachable-threshold', mention, message, meant === clause ? undefined : fix);
    });
  });
}

/** Why conditions can never all come out as wanted. An unreachable threshold is reported by itself. */
export function neverHolds(
  world: World,
  sources: (string | undefined)[],
  wanted = true,
): string | undefined {
  const conditions = sources.filter((source) => source !== undefined);
  if (!conditions.length) return undefined;
  const { domains, isFixed } = influencesOf(world);
  const syntax = tryParse(conditions.map((source) => `(${source})`).join(' and '));
  if (!syntax || assuming(world, domains, syntax, wanted)) return undefined;
  if (wanted && conditions.some((source) => unreachableIn(world, source).length)) return undefined;
  const fixed = namesIn(syntax).find(({ name }) => isFixed(findTarget(world, name)?.id ?? ''));
  const isForRange = !assuming(world, declaredDomains(world), syntax, wanted);
  const because = fixed && !isForRange ? `, as nothing changes "${fixed.name}"` : '';
  return `${conditions.join(' and ')} is ${wanted ? 'never' : 'always'} true${because}`;
}

function staysOff(world: World, item: WorldPart<'entry' | 'behavior' | 'group'>): boolean {
  const { hasCode, switchedOn } = influencesOf(world);
  return item.data.enabled === false && !hasCode && !switchedOn.has(switchKey(item.kind, item.id));
}

function sharedObstacle(world: World, item: WorldPart<'entry' | 'behavior'>): Obstacle | undefined {
  const { data } = item;
  if (staysOff(world, item)) return ['it is switched off, and nothing switches it on', 'enabled'];
  if (data.chance === 0) return ['its chance is 0', 'chance'];
  const group =
    data.group === undefined ? undefined : findPart(world, { kind: 'group', id: data.group });
  if (group?.kind === 'group' && (staysOff(world, group) || neverHolds(world, [group.data.if])))
    return [`its group "${group.id}" is never on`, 'group'];
  const never = neverHolds(world, [data.if]);
  return never === undefined ? undefined : [never, 'if'];
}

function entryObstacle(world: World, { data }: WorldPart<'entry'>): Obstacle | undefined {
  const { hasCode, switchedOn } = influencesOf(world);
  if (data.slot !== undefined && !hasCode && !switchedOn.has(switchKey('slot', data.slot)))
    return [`nothing switches on its slot "${data.slot}"`, 'slot'];
  if (!isKeyed(data) || (world.settings?.recursion && data.matchIn !== 'story')) return undefined;
  if (data.matchIn === 'entries')
    return ['its keys are sought only in other entries, and the world’s recursion is 0', 'matchIn'];
  const depth = data.scanDepth ?? world.settings?.scanDepth;
  return depth === 0 ? ['its keys are sought in 0 messages', 'scanDepth'] : undefined;
}

/** Why the player has no way to ask for an action. */
function neverTaken(world: World, id: string): string | undefined {
  const { hasCode, pressed } = influencesOf(world);
  const { hidden, means } = findAction(world, id) ?? {};
  return hidden && !means && !hasCode && !pressed.has(id)
    ? `the action "${id}" is hidden, and no widget runs it`
    : undefined;
}

function behaviorObstacle(world: World, { data }: WorldPart<'behavior'>): Obstacle | undefined {
  const { hasCode, raised, isFixed } = influencesOf(world);
  if (data.maxFires === 0) return ['the most times that it may fire is 0', 'maxFires'];
  const cause = aboutTrigger(data.when).obstacle?.(
    data.when,
    {
      hasCode,
      raised,
      isFixed: (target) => isFixed(findTarget(world, target)?.id ?? ''),
      neverHolds: (conditions, wanted) => neverHolds(world, conditions, wanted),
      neverTaken: (id) => neverTaken(world, id),
    },
    data,
  );
  return cause === undefined ? undefined : [cause, 'when'];
}

function actionObstacle(world: World, { id, data }: WorldPart<'action'>): Obstacle | undefined {
  const unasked = hasEffects(data) && neverTaken(world, id);
  if (unasked) return [`${unasked}. Give it a "means", so that it can be done in words`, 'hidden'];
  const unoffered = neverHolds(world, [data.if]);
  if (unoffered) return [unoffered, 'if'];
  const unmet = neverHolds(world, [data.if, ...(data.require ?? []).map((it) => it.if)]);
  return unmet === undefined ? undefined : [unmet, 'require'];
}

function report(item: WorldPart, obstacle: Obstacle | undefined): LintProblem[] {
  if (!obstacle) return [];
  const [cause, ...field] = obstacle;
  const place = fieldOf(item, ...field);
  const fix =
    field[0] === 'enabled' ? fixSetting('Switch it on', place.path, undefined) : undefined;
  return item.kind === 'entry'
    ? [problem('never-sent', place, `It can never be sent: ${cause}.`, fix)]
    : [
        problem(
          'never-fires',
          place,
          `It can never ${item.kind === 'action' ? 'be taken' : 'fire'}: ${cause}.`,
          fix,
        ),
      ];
}

export function deadItems(world: World): LintProblem[] {
  return [
    ...partsOfKind(world, 'behavior').flatMap((item) =>
      report(item, sharedObstacle(world, item) ?? behaviorObstacle(world, item)),
    ),
    ...partsOfKind(world, 'action').flatMap((item) => report(item, actionObstacle(world, item))),
    ...partsOfKind(world, 'entry').flatMap((item) =>
      report(item, sharedObstacle(world, item) ?? entryObstacle(world, item)),
    ),
  ];
}
