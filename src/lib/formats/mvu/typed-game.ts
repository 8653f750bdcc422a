import { isContainer, isTable, own, type Json } from '$lib/base/json';
import type { Variable, World } from '$lib/engine/world/types';
import { asText, compact, unlessEmpty } from '../common/loose';
import { inferField } from './infer-fields';
import { isInitVar, parseInitVar, plainState } from './initvar';
import { readZodSchema, type Shape } from './zod-schema';

const TEACHES_NOTATION = /<(JSONPatch|json_patch)>|_\.(set|add)\(\s*['"$]/i;
const SHOWS_STATE =
  /_message_variable::stat_data\s*\}\}|(?:<%[-=]|stringify\()\s*getvar\(\s*['"]stat_data['"]\s*\)\s*[-_%,)]/i;

export interface HelperScript {
  name: string;
  content: string;
  isOn: boolean;
}

/** Tavern Helper's scripts anywhere in a value, as its versions nest them in many ways. */
export function scriptsIn(value: Json | undefined): HelperScript[] {
  if (!isContainer(value)) return [];
  if (!isTable(value) || typeof value.content !== 'string')
    return Object.values(value).flatMap(scriptsIn);
  return [
    {
      name: asText(value.name) || 'unnamed',
      content: value.content,
      isOn: value.enabled !== false,
    },
  ];
}

export const schemaOf = ({ content, isOn }: HelperScript): Shape | undefined =>
  isOn && content.includes('registerMvuSchema') ? readZodSchema(content) : undefined;

function typed(
  id: string,
  variable: Variable | undefined,
  { openings }: World,
  shape?: Shape,
): Variable | undefined {
  if (variable?.fields ?? variable?.rows) return variable;
  const starts = [variable?.start, ...openings.map(({ set = {} }) => own(set, id))];
  const field = inferField(
    id,
    starts.filter((value) => value !== undefined),
    shape,
  );
  return field ? { ...field, ...variable } : variable;
}

/** `blocks` are the greetings' own `<initvar>` blocks. A world with no MVU state is left as it is. */
export function asTypedGame(world: World, blocks: string[], scripts: HelperScript[]): World {
  const sources = [
    ...world.entries.flatMap(({ name, text }) => (isInitVar(name) ? text : [])),
    ...blocks,
  ];
  const shapes = scripts.map(schemaOf).find(Boolean)?.fields ?? {};
  const pairs = new Set<string>();
  const ids = sources.flatMap((text) =>
    Object.keys(plainState(parseInitVar(text) ?? {}, (path) => pairs.add(path.join('.'))) ?? {}),
  );
  const variables = [
    ...new Set([...ids.filter((id) => own(world.variables, id)), ...Object.keys(shapes)]),
  ].flatMap((id) => {
    const variable = typed(id, own(world.variables, id), world, own(shapes, id));
    return variable ? [[id, variable] as const] : [];
  });
  if (!variables.length) return world;

  const sent = world.entries.filter(
    ({ enabled, always, keys }) => enabled !== false && (always ?? !keys),
  );
  const says = (pattern: RegExp): boolean =>
    pattern.test(world.settings?.narrator ?? '') || sent.some(({ text }) => pattern.test(text));
  const hasTemplates = world.entries.some(({ text }) => text.includes('<%'));
  const settings = compact({
    lesson: says(TEACHES_NOTATION) ? false : undefined,
    showState: says(SHOWS_STATE) ? ('none' as const) : undefined,
    pairs: hasTemplates ? unlessEmpty([...pairs]) : undefined,
  });
  return {
    ...world,
    settings: { ...settings, ...world.settings },
    variables: { ...world.variables, ...Object.fromEntries(variables) },
  };
}
