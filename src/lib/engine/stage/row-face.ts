import { isTable } from '$lib/base/json';
import { fieldsIn, type Part, type Sight } from './parts';

/** The fields that are drawn as part of a row's heading, by what they are called. */
const ROLES = {
  icon: ['icon', 'emoji', 'picture', 'image'],
  description: ['description', 'note'],
  count: ['qty', 'count', 'quantity'],
};

export const isCount = (key: string): boolean => ROLES.count.includes(key);

export interface RowFace {
  /** An emoji or a file. */
  icon?: string;
  description?: string;
  count?: number;
  fields: Part[];
}

export function faceOf(sight: Sight, row: Part, columns?: string[]): RowFace {
  if (!isTable(row.value))
    return typeof row.value === 'number' ? { count: row.value, fields: [] } : { fields: [] };
  const all = fieldsIn(sight, row);
  const [icon, description, count] = Object.entries(ROLES).map(([role, keys]) =>
    all.find(
      ({ id, value }) =>
        keys.includes(id) && typeof value === (role === 'count' ? 'number' : 'string'),
    ),
  );
  const drawn = new Set(['id', 'name', icon?.id, description?.id, count?.id]);
  return {
    icon: icon && String(icon.value),
    description: description && String(description.value),
    count: count && Number(count.value),
    fields: (columns?.length ? fieldsIn(sight, row, columns) : all).filter(
      ({ id }) => !drawn.has(id),
    ),
  };
}
