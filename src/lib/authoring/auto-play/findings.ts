import { findPart, partKey, partsOfKind, partName, refTo, type PartRef } from '../parts/parts';
import { variableName } from '$lib/engine/state/targets';
import type { Script } from '$lib/engine/world/types';
import { whyNever } from './never';
import { FEW_TURNS, type Observer } from './observer';
import type { Series } from './tally';
import type { ActionReport } from './odds';
import { endingKey, endingsOf } from './reach';

export interface PlayFinding {
  kind:
    | 'fault'
    | 'refused'
    | 'capped'
    | 'early-limit'
    | 'never-ended'
    | (typeof NEVER)[keyof typeof NEVER];
  item?: PartRef;
  title: string;
  detail: string;
  /** A run that shows it, cut at the step that does. */
  script: Script;
}

export interface PlayReport {
  runs: number;
  turns: number;
  series: Series;
  /** The most common first. `turn` is the mean. One with no `runs` was reached by a scout or a test. */
  endings: { name: string; runs: number; turn: number; script: Script }[];
  actions: ActionReport[];
  findings: PlayFinding[];
  /** How many more there were than are listed. */
  unlisted: number;
}

const NEVER = {
  behavior: 'never-fired',
  variable: 'never-moved',
  entry: 'never-sent',
  action: 'never-taken',
} as const;
const MOST_OF_A_KIND = 40;
/** "Often" is at least twice, and this share of the times asked. */
const OFTEN = 0.3;
const USUALLY = 0.5;

const figure = (count: number): string => count.toLocaleString('en');

function aboutVariable({ world }: Observer, id: string): { name: string; item?: PartRef } {
  const item = findPart(world, { kind: 'variable', id });
  return item ? { name: partName(item), item: refTo(item) } : { name: variableName(id) };
}

function troubledWrites(observer: Observer, outcome: 'adjusted' | 'refused'): PlayFinding[] {
  return [...observer[outcome]].flatMap(([id, { count, about, script }]) => {
    const asked = observer.asked.get(id) ?? count;
    if (count < 2 || count < asked * OFTEN) return [];
    const { name, item } = aboutVariable(observer, id);
    const by =
      about.by &&
      (findPart(observer.world, { kind: 'behavior', id: about.by }) ??
        findPart(observer.world, { kind: 'action', id: about.by }));
    const what = about.source === 'directive' ? 'Directives for' : 'Changes to';
    const isCapped = outcome === 'adjusted';
    return {
      kind: isCapped ? 'capped' : 'refused',
      item,
      title: isCapped ? `${name} was often capped` : `${what} ${name} were often refused`,
      detail: `${figure(count)} of ${figure(asked)} changes were ${isCapped ? 'cut short' : 'refused'}. One was “${about.text}”${by ? `, from “${partName(by)}”` : ''}: ${about.reason}.`,
      script,
    };
  });
}

function earlyLimits(observer: Observer): PlayFinding[] {
  const { runs, world } = observer;
  return [...observer.earlyLimits.values()].flatMap(({ count, turnSum, about, script }) => {
    if (count <= runs * USUALLY) return [];
    const { name, item } = aboutVariable(observer, about.id);
    const end = about.limit === world.variables[about.id]?.max ? 'highest' : 'lowest';
    const turn = Math.max(1, Math.round(turnSum / count));
    const when =
      runs > 1
        ? `in ${figure(count)} of ${figure(runs)} runs, by about turn ${turn}`
        : `by turn ${turn}`;
    return {
      kind: 'early-limit',
      item,
      title: `${name} hit its ${end} within ${FEW_TURNS} turns`,
      detail: `It reached ${about.limit} ${when}. If that is too soon, make its changes smaller or its range wider.`,
      script,
    };
  });
}

function faults({ faults: seen }: Observer): PlayFinding[] {
  return [...seen.values()].map(({ about, script }) => ({
    kind: 'fault',
    title: 'Something could not be worked out',
    detail: about,
    script,
  }));
}

export function reportOf(observer: Observer): PlayReport {
  const { world, runs, turns, sample, reach } = observer;
  let unlisted = 0;
  const listed = <Each>(all: Each[]): Each[] => {
    unlisted += Math.max(0, all.length - MOST_OF_A_KIND);
    return all.slice(0, MOST_OF_A_KIND);
  };
  const script = sample?.scriptUpTo();
  const never = (kind: keyof typeof NEVER, words: string): PlayFinding[] => {
    if (!sample || !script?.steps.length) return [];
    const missed = partsOfKind(world, kind).filter((item) => reach.missing.has(partKey(item)));
    return listed(missed).map((item) => ({
      kind: NEVER[kind],
      item: refTo(item),
      title: `${kind === 'variable' ? partName(item) : `“${partName(item)}”`} ${words}`,
      detail: whyNever(observer, sample, item),
      script,
    }));
  };
  const unreached = [...endingsOf(world)].flatMap(([name, part]): PlayFinding[] => {
    // A part that never ran is a finding by itself.
    if (!script || !reach.missing.has(endingKey(name)) || reach.missing.has(partKey(part)))
      return [];
    const detail = `“${partName(part)}” ran, but never took the branch that ends the story.`;
    return [
      {
        kind: 'never-ended',
        item: refTo(part),
        title: `The ending “${name}” never came`,
        detail,
        script,
      },
    ];
  });
  const findings = [
    ...listed(faults(observer)),
    ...listed(unreached),
    ...never('action', 'was never taken'),
    ...never('behavior', 'never fired'),
    ...listed(troubledWrites(observer, 'refused')),
    ...listed(earlyLimits(observer)),
    ...listed(troubledWrites(observer, 'adjusted')),
    ...never('variable', 'never moved'),
    ...never('entry', 'was never sent'),
  ];
  const endings = [...observer.endings.values()]
    .sort((a, b) => b.count - a.count)
    .map(({ about, count, turnSum, script: shown }) => ({
      name: about,
      runs: count,
      turn: Math.round(turnSum / count),
      script: shown,
    }));
  for (const [name, way] of reach.endings)
    if (!observer.endings.has(name)) endings.push({ name, runs: 0, ...way });
  const actions = observer.actions.report;
  return { runs, turns, series: observer.tally.series, endings, actions, findings, unlisted };
}
