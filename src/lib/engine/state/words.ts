// Values as the player reads them.
import { isTable, own, type Json } from '$lib/base/json';
import { memo } from '$lib/base/memo';
import { slug } from '$lib/base/text';
import { startingValue } from './fit';
import type { Field, World } from '../world/types';
import { hasRows } from './fields';
import { rowsOf } from '../expression/rows';
import { variableName } from './targets';
import { rowName } from './view';

const NUMBER = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

/** For each set of rows that the player may see, their names by id. */
const rowNames = memo(({ variables }: World) =>
  Object.values(variables)
    .filter((variable) => hasRows(variable) && variable.player !== 'hidden')
    .map(
      (variable) =>
        new Map(rowsOf(startingValue(variable)).map((row) => [row.id, rowName(row, variable)])),
    ),
);

/** The names that a world gives to ids: those of its rows, and of the places on its maps. */
const namesById = memo((world: World) => {
  const rows = rowNames(world).flatMap((names) => [...names]);
  const places = (world.widgets ?? [])
    .flatMap((widget) => ('places' in widget ? widget.places : []))
    .map(({ id, name }) => [id ?? slug(name), name] as const);
  const named = [...rows, ...places].filter(([id, name]) => name !== variableName(id));
  const names = new Map([...rows, ...places, ...named]);
  // An id that two things go by stands for neither.
  for (const [id, name] of named) if (names.get(id) !== name) names.set(id, variableName(id));
  return names;
});

/** A field whose options are all rows of one set means those rows, whatever else shares their ids. */
function namesFor(world: World, { options }: Partial<Field> = {}): Map<string, string> {
  const [only, ...others] = rowNames(world).filter((names) =>
    options?.every((id) => names.has(id)),
  );
  return only && !others.length ? only : namesById(world);
}

function showText(text: string, field?: Field, world?: World): string {
  const isId = field?.options?.includes(text) && !/[\s\p{Lu}]/u.test(text);
  return (
    (world && namesFor(world, field).get(text)) ?? ((isId ? variableName(text) : text) || 'none')
  );
}

/** A value in a few words. An item goes by its name, and so does a text that is an option's or a row's id. */
export function showValue(value: Json | undefined, field?: Field, world?: World): string {
  if (typeof value === 'number') return NUMBER.format(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return showText(value, field, world);
  if (field && hasRows(field))
    return (
      rowsOf(value)
        .map((row) => rowName(row))
        .join(', ') || 'empty'
    );
  if (Array.isArray(value))
    return value.map((item) => showValue(item, field, world)).join(', ') || 'empty';
  if (!isTable(value)) return 'none';
  const title = value.name ?? value.id;
  if (title !== undefined) return showValue(title);
  return (
    Object.entries(value)
      .map(([key, item]) => `${key} ${showValue(item, own(field?.fields ?? {}, key), world)}`)
      .join(', ') || 'empty'
  );
}
