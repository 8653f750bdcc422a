import { fold } from '$lib/base/text';
import { rowsTarget } from '$lib/engine/state/view';
import type { Action, World } from '$lib/engine/world/types';
import { partName, partsOfKind, type WorldPart } from '../parts/parts';
import { namesReadIn } from '../references/read-world';
import { namingsOf } from '../references/references';
import { changesOf, type PlacedChange } from './changes';
import { fieldOf, problem, fixSetting, type LintProblem } from './finding';
import { COMMON_WORDS } from './lore';
import { neverHolds } from './reach';
import { spanOf } from './spans';

type Check = (part: WorldPart<'action'>, world: World) => LintProblem[];

/** Two deeds overlap when this share of the words that tell them apart is the same. */
const SAME_DEED = 0.75;
const FILLER = /^(player|players|something|someone|anything|tries|try|s)$/;
const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

function wordsOf({ means = '' }: Action): Set<string> {
  const words = [...segmenter.segment(fold(means))].flatMap(({ segment, isWordLike }) =>
    isWordLike ? segment : [],
  );
  return new Set(
    words
      .filter((word) => !COMMON_WORDS.has(word) && !FILLER.test(word))
      .map((word) => word.replace(/s$/, '')),
  );
}

function overlaps(world: World): LintProblem[] {
  const deeds = partsOfKind(world, 'action').map((part) => ({ part, words: wordsOf(part.data) }));
  return deeds.flatMap(({ part, words }, i) => {
    const twin = deeds.slice(0, words.size ? i : 0).find((other) => {
      const shared = [...words].filter((word) => other.words.has(word)).length;
      const conditions = [part.data.if, other.part.data.if];
      return (
        shared >= SAME_DEED * (words.size + other.words.size - shared) &&
        !neverHolds(world, conditions)
      );
    });
    if (!twin) return [];
    const message = `It means nearly the same as "${partName(twin.part)}", so the referee has to guess between them. Say what tells them apart, or make them one action with a parameter.`;
    return problem('overlapping-means', fieldOf(part, 'means'), message);
  });
}

const checks: Check = (part, world) => {
  const { check, pass, fail } = part.data;
  if (!check) {
    const key = pass?.length ? 'pass' : fail?.length ? 'fail' : undefined;
    return key
      ? [
          problem(
            'never-passes',
            fieldOf(part, key),
            `It has no check, so its "${key}" never applies. Add a check, or move these effects to "then".`,
          ),
        ]
      : [];
  }
  const [roll, against] = ['roll', 'against'].map((key) => {
    const side = namesReadIn(world).expressions.find(
      ({ mention }) =>
        mention.part === part && mention.path.at(-1) === key && mention.path.at(-2) === 'check',
    );
    return side && spanOf(world, side);
  });
  if (!roll || !against || roll[1] >= against[0]) return [];
  const message = `Its check can never pass: ${check.roll} comes to ${roll[1]} at most, and must reach ${against[0]}.`;
  return [problem('never-passes', fieldOf(part, 'check'), message)];
};

/** A cost in health or time needs no guard: something waits for that number to run out. */
function isUnguarded(world: World, { part, shape, change }: PlacedChange): boolean {
  const { field, ref, inRow } = shape;
  const isPaid = change.op === 'subtract' && !/\dd\d/.test(change.formula ?? '');
  if (
    !isPaid ||
    !ref ||
    inRow ||
    field?.type !== 'number' ||
    field.spent ||
    field.min === undefined
  )
    return false;
  return !namingsOf(world, ref).some(({ mention, use, path }) => {
    const isGuard = mention.part === part && (path.at(-1) === 'if' || path.includes('from'));
    return use === 'reads' && (isGuard || path.at(-1) === 'becomes');
  });
}

const prices: Check = (part, world) => {
  const changes = changesOf(world).filter(
    (it) => it.part === part && it.path[part.path.length] === 'then',
  );
  if (
    !changes.some(
      ({ change }) => change.op === 'push' || change.op === 'add' || change.op === 'merge',
    )
  )
    return [];
  return changes
    .filter((change) => isUnguarded(world, change))
    .map((change) => {
      const { id = '', keys = [] } = change.shape.ref ?? {};
      const name = [id, ...keys].join('.');
      const message = `Nothing makes the player pay: with too little "${name}", it stops at its lowest and the action still works. Mark it as spent, or require enough of it.`;
      const path = ['variables', id, ...keys.flatMap((key) => ['fields', key]), 'spent'];
      return problem(
        'unenforced-price',
        change,
        message,
        fixSetting(`Mark ${name} as spent`, path, true),
      );
    });
};

const params: Check = (part) =>
  Object.entries(part.data.params ?? {}).flatMap(
    ([id, { start, options, from, min = -Infinity, max = Infinity }]) => {
      const isListed =
        !options || options.some((option) => fold(String(option)) === fold(String(start)));
      const fault = [
        min > max && `its lowest, ${min}, is above its highest, ${max}`,
        from === undefined && options?.length === 0 && 'it has no options',
        start !== undefined &&
          from === undefined &&
          !isListed &&
          `its default, ${start}, is not among its options`,
        typeof start === 'number' &&
          (start < min || start > max) &&
          `its default, ${start}, is out of its range`,
      ].find(Boolean);
      return fault
        ? problem(
            'start-out-of-range',
            fieldOf(part, 'params', id),
            `The parameter "${id}" refuses the action: ${fault}.`,
          )
        : [];
    },
  );

const hiddenChoices: Check = (part, world) => {
  const { means, params: declared = {} } = part.data;
  if (!means || means.includes('{{')) return [];
  return Object.entries(declared).flatMap(([id, { from }]) => {
    const hidden = from && rowsTarget(world, from)?.id;
    if (!hidden || world.variables[hidden]?.model !== 'hidden') return [];
    const message = `The referee is not told the choices for "${id}", as "${hidden}" is hidden from the model. Let the model read it, or name them in "means" with a macro.`;
    return problem('hidden-choices', fieldOf(part, 'params', id, 'from'), message);
  });
};

export function actionProblems(world: World): LintProblem[] {
  const each = partsOfKind(world, 'action').flatMap((part) =>
    [checks, prices, params, hiddenChoices].flatMap((check) => check(part, world)),
  );
  return [...each, ...overlaps(world)];
}
