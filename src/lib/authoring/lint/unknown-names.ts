// Names that stand for nothing, each with what was probably meant.
import { memo } from '$lib/base/memo';
import { shorten } from '$lib/base/text';
import { someField } from '$lib/engine/state/fields';
import { findTarget } from '$lib/engine/state/targets';
import type { World } from '$lib/engine/world/types';
import { rewritten } from '../edit/rewrite';
import { inExpression } from '../edit/spelling';
import { partKey, partsOfKind } from '../parts/parts';
import type { PartKind } from '../parts/table';
import { namesReadIn } from '../references/read-world';
import type { Miss } from '../references/reading';
import { problem, type Fix, type LintProblem } from './finding';
import { influencesOf } from './influences';
import { nearest } from './nearest';

/** A world with thousands of unknown names has lost something whole, and guesses would only be slow. */
const MOST_GUESSES = 200;
const guessesOf = memo<World, Map<string, string | undefined>>(() => new Map());

function guess(world: World, kind: PartKind, written: string): string | undefined {
  const [guesses, key] = [guessesOf(world), partKey({ kind, id: written })];
  if (!guesses.has(key) && guesses.size < MOST_GUESSES)
    guesses.set(
      key,
      nearest(
        written,
        partsOfKind(world, kind).map(({ id }) => id),
      ),
    );
  return guesses.get(key);
}

/** The label shows the whole expression as it would read. */
function respelling(miss: Miss, text: string | undefined, label = text): Fix | undefined {
  if (text === undefined || miss.start === miss.end) return undefined;
  const { expression: within, start, end } = miss;
  const whole =
    within &&
    within.source.slice(0, start - within.offset) + text + within.source.slice(end - within.offset);
  return {
    label: `Change it to ${whole ?? label}`,
    apply(world) {
      const repeats = namesReadIn(world).misses.filter(
        (it) =>
          it.mention === miss.mention &&
          it.name === miss.name &&
          it.what === miss.what &&
          it.end - it.start === end - start,
      );
      return rewritten(
        world,
        [miss, ...repeats].map((it) => ({ ...it, text })),
      );
    },
  };
}

const holderOf = ({ inside }: Miss): string => [inside?.id, ...(inside?.keys ?? [])].join('.');

function advice(meant: string | undefined, known: string[], otherwise: string): string {
  if (meant) return `Did you mean "${meant}"?`;
  return known.length ? `It has: ${shorten(known.join(', '), 200)}.` : otherwise;
}

function unknownPart(miss: Miss, world: World): LintProblem {
  const { name, mention } = miss;
  const kind = mention.form === 'id' ? mention.kind : 'variable';
  const meant = guess(world, kind, name);
  const message = `There is no ${kind} "${name}", so this does nothing. ${advice(meant, [], 'Add it, or choose another.')}`;
  return problem('unknown-id', mention, message, respelling(miss, meant));
}

function unknownMacro(miss: Miss, world: World): LintProblem {
  const meant = nearest(miss.name, miss.known) ?? guess(world, 'variable', miss.name);
  const next = meant ? `Did you mean {{${meant}}}?` : 'Add the variable, or remove the macro.';
  const message = `{{${miss.name}}} is neither a variable nor a macro, so it stays in the text as written. ${next}`;
  return problem('unknown-macro', miss.mention, message, respelling(miss, meant, `{{${meant}}}`));
}

function unknownVariable(miss: Miss, world: World): LintProblem {
  const { name, expression, mention } = miss;
  if (!expression) return (mention.form === 'text' ? unknownMacro : unknownPart)(miss, world);
  const { source, offset } = expression;
  // `max-oil` reads as a subtraction.
  const hyphened = [...source.matchAll(/[\p{L}\p{N}_]+(?:-[\p{L}\p{N}_]+)+/gu)]
    .map(({ 0: word, index }) => ({
      word,
      start: offset + index,
      end: offset + index + word.length,
    }))
    .find(
      ({ word, start, end }) => start <= miss.start && miss.end <= end && findTarget(world, word),
    );
  const isOption = Object.values(world.variables).some((variable) =>
    someField(variable, ({ options = [] }) => options.includes(name)),
  );
  const id = hyphened?.word ?? nearest(name, miss.known) ?? guess(world, 'variable', name);
  const meant = isOption && !hyphened ? JSON.stringify(name) : id && inExpression(id);
  const next = meant
    ? `Did you mean ${meant}?`
    : 'Add the variable or, if this is text, put it in quotes.';
  const message = `There is no variable "${name}", so "${source}" cannot be worked out. ${next}`;
  return problem('unknown-id', mention, message, respelling({ ...miss, ...hyphened }, meant));
}

const ONLY_IN: Record<string, string> = {
  it: '"it" is a row, and there is none here. Add `each`, or go over rows with count, where, any, all or sum.',
  outer: '"outer" is the row around a row function, and there is none here.',
  param: 'Only a behavior has "param", or an action. Have one store it in a variable.',
  event: 'Only a behavior has "event". Have it store what you need in a variable.',
};

/** In text, a name that stands for nothing is printed as written, and the story goes on. */
const ruleFor = ({ mention, expression }: Miss): 'unknown-macro' | 'unknown-id' =>
  mention.form === 'text' && !expression ? 'unknown-macro' : 'unknown-id';

/** Play can add keys to a table with no declared fields, so only a likely slip is reported. */
function unknownKey(miss: Miss, world: World): LintProblem | undefined {
  const { name, known, inside, mention } = miss;
  const { isFixed, writtenWords } = influencesOf(world);
  const meant = nearest(name, known);
  if (
    mention.part.kind === 'test' ||
    writtenWords().has(name) ||
    !(meant ?? isFixed(inside?.id ?? ''))
  )
    return undefined;
  const message = `"${holderOf(miss)}" starts with no "${name}" there, and nothing here adds one, so it cannot be read. ${advice(meant, known, '')}`;
  return problem('unknown-key', mention, message, respelling(miss, meant));
}

function unknownParam(miss: Miss, world: World): LintProblem | undefined {
  const { name, known, inside, mention } = miss;
  // A widget or the world's code may pass what the action does not declare.
  const meant = nearest(name, known);
  const mayBePassed = world.ui !== undefined || influencesOf(world).passed(inside?.id ?? '', name);
  if (mayBePassed && !meant) return undefined;
  const message = `The action "${inside?.id}" has no parameter "${name}". ${advice(meant, known, 'Add it to its params.')}`;
  return problem('unknown-id', mention, message, respelling(miss, meant));
}

const REPORTS: Record<Miss['what'], (miss: Miss, world: World) => LintProblem | undefined> = {
  part: unknownPart,
  variable: unknownVariable,
  key: unknownKey,
  param: unknownParam,
  local: (miss) => problem(ruleFor(miss), miss.mention, ONLY_IN[miss.name] ?? ''),
  field(miss) {
    const meant = nearest(miss.name, miss.known);
    const message = `"${holderOf(miss)}" has no field "${miss.name}". ${advice(meant, miss.known, 'Declare it.')}`;
    return problem('unknown-id', miss.mention, message, respelling(miss, meant));
  },
  computed(miss) {
    const source = miss.name.replace(/\.?\{\{(.*?)\}\}/g, '[$1]');
    const message = `{{${miss.name}}} has a path to work out, so it stays in the text as written. Write {{= ${source}}}.`;
    return problem(
      'unknown-macro',
      miss.mention,
      message,
      respelling(miss, `= ${source}`, `{{= ${source}}}`),
    );
  },
};

export function unknownNames(world: World): LintProblem[] {
  return namesReadIn(world).misses.flatMap((miss) => REPORTS[miss.what](miss, world) ?? []);
}
