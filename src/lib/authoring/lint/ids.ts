import { inExpression } from '../edit/spelling';
import { namesIn } from '$lib/engine/expression/syntax';
import { TAVERN_MACROS } from '$lib/engine/macros/tavern';
import { memo } from '$lib/base/memo';
import { findTarget, splitPath } from '$lib/engine/state/targets';
import { freeId } from '$lib/base/text';
import type { World } from '$lib/engine/world/types';
import { editing, fieldOf, problem, setting, type Fix, type LintProblem } from './finding';
import { findPart, partKey, partsOf } from '../parts/parts';
import { type PartKind } from '../parts/table';
import { mentionsOf, type Mention } from './mentions';
import { nearest } from './nearest';
import { MACRO, macroNames, resolveName, syntaxOf } from './references';

const idsByKind = memo((world: World) => {
  const ids = new Map<PartKind, string[]>();
  for (const { kind, id } of partsOf(world)) {
    if (!ids.get(kind)?.push(id)) ids.set(kind, [id]);
  }
  return ids;
});

/** A world with thousands of unknown names has lost something whole, and guesses would only be slow. */
const MOST_GUESSES = 200;
const guessesOf = memo<World, Map<string, string | undefined>>(() => new Map());

function guess(world: World, kind: PartKind, written: string): string | undefined {
  const [guesses, key] = [guessesOf(world), partKey({ kind, id: written })];
  if (!guesses.has(key) && guesses.size < MOST_GUESSES)
    guesses.set(key, nearest(written, idsByKind(world).get(kind) ?? []));
  return guesses.get(key);
}

const allowedValuesOf = memo(
  (world: World) => new Set(Object.values(world.variables).flatMap(({ options = [] }) => options)),
);

/** Offered only where the name is in the field's own text, and not a key of it. */
function replacing(mention: Mention, text: string): Fix | undefined {
  const { path, source, form } = mention;
  if (form === 'id' && path.at(-1) === source) return undefined;
  // A change written on one line holds its target first and its formula last.
  return editing(`Change it to ${text}`, path, (old) => {
    const field = String(old);
    const at = form === 'id' ? field.indexOf(source) : field.lastIndexOf(source);
    return at < 0 ? old : field.slice(0, at) + text + field.slice(at + source.length);
  });
}

function unknownId(world: World, mention: Mention & { form: 'id' }): LintProblem[] {
  const { kind, source, optional } = mention;
  const exists =
    kind === 'variable' ? findTarget(world, source) : findPart(world, { kind, id: source });
  if (optional || exists) return [];
  const [root = ''] = kind === 'variable' ? splitPath(source) : [source];
  const meant = guess(world, kind, root);
  const advice = meant ? `Did you mean "${meant}"?` : 'Add it, or choose another.';
  const message = `There is no ${kind} "${source}", so this does nothing. ${advice}`;
  const fix = meant && replacing(mention, meant + source.slice(root.length));
  return [problem('unknown-id', mention, message, fix || undefined)];
}

/** How an unknown name was probably meant, and the stretch of the source to put that in place of. */
function correction(
  world: World,
  source: string,
  { name, start, end }: { name: string; start: number; end: number },
): { text: string; start: number; end: number } | undefined {
  // `max-oil` reads as a subtraction.
  for (const { 0: word, index } of source.matchAll(/[\p{L}\p{N}_]+(?:-[\p{L}\p{N}_]+)+/gu)) {
    if (index <= start && end <= index + word.length && findTarget(world, word))
      return { text: inExpression(word), start: index, end: index + word.length };
  }
  if (allowedValuesOf(world).has(name)) return { text: JSON.stringify(name), start, end };
  const meant = guess(world, 'variable', name);
  return meant === undefined ? undefined : { text: inExpression(meant), start, end };
}

function unknownNames(world: World, mention: Mention): LintProblem[] {
  const { source, item } = mention;
  const syntax = syntaxOf(source);
  return (syntax ? namesIn(syntax) : []).flatMap((node) => {
    const found = resolveName(world, node.name);
    const isLocal = found === 'param' || found === 'event';
    if (found && (!isLocal || item.kind === 'behavior')) return [];
    if (isLocal) {
      const message = `Only a behavior has "${found}", so "${source}" cannot be worked out here. Have the behavior store it in a variable.`;
      return problem('unknown-id', mention, message);
    }
    const meant = correction(world, source, node);
    const advice = meant
      ? `Did you mean ${meant.text}?`
      : 'Add the variable or, if this is text, put it in quotes.';
    const message = `There is no variable "${node.name}", so "${source}" cannot be worked out. ${advice}`;
    const fix =
      meant &&
      replacing(mention, source.slice(0, meant.start) + meant.text + source.slice(meant.end));
    return problem('unknown-id', mention, message, fix);
  });
}

function unknownMacros(world: World, mention: Mention): LintProblem[] {
  const isKnown = (name: string): boolean =>
    /^trim$/i.test(name) ||
    Object.hasOwn(TAVERN_MACROS, name.toLowerCase()) ||
    resolveName(world, name) !== undefined;
  return macroNames(mention.source)
    .filter((name) => /^[\p{L}\p{M}\p{N}_.-]+$/u.test(name) && !isKnown(name))
    .map((name) => {
      const meant = guess(world, 'variable', name);
      const advice = meant
        ? `Did you mean {{${meant}}}?`
        : 'Add the variable, or remove the macro.';
      const message = `{{${name}}} is neither a variable nor a macro, so it stays in the text as written. ${advice}`;
      const respelt = (text: unknown): string =>
        String(text).replace(MACRO, (macro, inside: string) =>
          inside.trim() === name ? `{{${meant}}}` : macro,
        );
      const fix = meant ? editing(`Change it to {{${meant}}}`, mention.path, respelt) : undefined;
      return problem('unknown-macro', mention, message, fix);
    });
}

export function unknownIds(world: World): LintProblem[] {
  return mentionsOf(world).flatMap((mention) => {
    if (mention.form === 'id') return unknownId(world, mention);
    return (mention.form === 'text' ? unknownMacros : unknownNames)(world, mention);
  });
}

export function duplicateIds(world: World): LintProblem[] {
  return partsOf(world)
    .filter((item) => findPart(world, item) !== item)
    .map((item) => {
      const { kind, id } = item;
      const place = fieldOf(item, 'id');
      const message = `An earlier ${kind} also has the id "${id}", and stories cannot tell the two apart. Give this one another id or name.`;
      return problem('duplicate-id', place, message, {
        label: 'Give it its own id',
        apply: (now) =>
          setting('', place.path, freeId(id, new Set(idsByKind(now).get(kind)))).apply(now),
      });
    });
}
