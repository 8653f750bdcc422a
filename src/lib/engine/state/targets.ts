import { memo, memoText } from '$lib/base/memo';
import { fold } from '$lib/base/text';
import { looseName } from '../expression/rows';
import type { Variable, World } from '../world/types';

export interface Target {
  id: string;
  variable: Variable;
  path: string[];
}

/** From each spelling to its variable's id. Null marks a spelling that fits more than one. */
function spellings(pairs: [spelling: string, id: string][]): Map<string, string | null> {
  const map = new Map<string, string | null>();
  for (const [spelling, id] of pairs) {
    map.set(spelling, map.has(spelling) && map.get(spelling) !== id ? null : id);
  }
  return map;
}

const indexOf = memo((variables: World['variables']) => {
  const ids = Object.keys(variables);
  const names = ids.map((id): [string, string] => [variables[id]?.name ?? id, id]);
  const all = [...ids.map((id): [string, string] => [id, id]), ...names];
  return {
    names: spellings(names),
    former: spellings(
      ids.flatMap((id) =>
        (variables[id]?.formerly ?? []).map((old): [string, string] => [looseName(old), id]),
      ),
    ),
    folded: spellings(all.map(([spelling, id]) => [fold(spelling), id])),
    loose: spellings(all.map(([spelling, id]) => [looseName(spelling), id])),
  };
});

function findId({ variables }: World, name: string): string | undefined {
  if (Object.hasOwn(variables, name)) return name;
  const index = indexOf(variables);
  return (
    index.names.get(name) ??
    index.folded.get(fold(name)) ??
    index.loose.get(looseName(name)) ??
    // Replies and traces from before a rename still use the old id.
    index.former.get(looseName(name)) ??
    undefined
  );
}

/** `crew[0].pay` and `crew.0.pay` are the same path. */
export function splitPath(written: string): string[] {
  const dotted = written.includes('[')
    ? written.replace(/\[\s*(?:(\d+)|"([^"]*)"|'([^']*)')\s*\]/g, '.$1$2$3')
    : written;
  return dotted.split('.').map((part) => part.trim());
}

/** Finds a variable by id or display name, in any letter case, with an optional path inside it. */
export function findTarget(world: World, written: string): Target | undefined {
  const whole = findId(world, written.trim());
  const [root = '', ...path] = whole ? [] : splitPath(written);
  const id = whole ?? (path.length ? findId(world, root) : undefined);
  const variable = id === undefined ? undefined : world.variables[id];
  return id !== undefined && variable ? { id, variable, path } : undefined;
}

/** Whether more letters could turn this into a variable's id or name. */
export function beginsTarget(world: World, written: string): boolean {
  const start = looseName(written);
  return [...indexOf(world.variables).loose.keys()].some((spelling) => spelling.startsWith(start));
}

const idInWords = memoText((id) => {
  const words = id.replace(/[-_]+/g, ' ').replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return words.charAt(0).toUpperCase() + words.slice(1);
});

export function variableName(id: string, variable?: { name?: string }): string {
  return variable?.name && variable.name !== id ? variable.name : idInWords(id);
}
