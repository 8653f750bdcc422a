import { isTable } from '$lib/base/json';
import { shorten } from '$lib/base/text';
import { db } from '$lib/storage/database';
import { clashesIn, type Clash } from '../clashes';
import { CLASHING } from '../has-clashes';
import { fieldPath } from '../merge/fields';
import { tableOf } from '../write';

export interface ListedClash extends Clash {
  title: string;
  /** Each of its values, to read. */
  texts: string[];
}

/** The name of the world, story, persona, rule or connection with this id. */
async function nameOfId(id: string): Promise<string> {
  const story = await db.stories.get(id);
  if (story) return `${await nameOfId(story.worldId)}: ${story.name}`;
  const tables = [db.worldCards, db.personas, db.rules, db.connections];
  const found: ({ name?: string; slug?: string } | undefined)[] = await Promise.all(
    tables.map((table) => table.get(id)),
  );
  const { slug = id, name = slug } = found.find(Boolean) ?? {};
  return name;
}

/** Two personas may share a name. */
async function describeId(id: string): Promise<string> {
  const { appearance, personality, backstory } = (await db.personas.get(id)) ?? {};
  const about = [appearance, personality, backstory].find(Boolean);
  return [await nameOfId(id), about && shorten(about, 80)].filter(Boolean).join(': ');
}

const printed = (value: unknown): string =>
  typeof value === 'string' ? value : JSON.stringify(value);

async function textOf({ table, field }: Clash, value: unknown): Promise<string> {
  if (value === undefined) return '(Nothing)';
  if (value instanceof Uint8Array) return `A file of ${value.length.toLocaleString('en')} bytes`;
  if (typeof value === 'string' && value.startsWith('data:image/')) return 'A picture';
  if (table === 'stories' && ['rules', 'personaId'].includes(fieldPath(field)[0] ?? ''))
    return (await Promise.all([value as string].flat().map(describeId))).join(', ');
  if (!isTable(value)) return printed(value);
  if (table === 'stories' && fieldPath(field)[0] === 'name') return printed(value.name);
  if (table === 'summaries') return printed(value.text);
  return Object.entries(value)
    .filter(([key]) => key !== 'id' && key !== 'connection')
    .map(([key, item]) => `${key}: ${printed(item)}`)
    .join('\n');
}

export async function listClashes(): Promise<ListedClash[]> {
  const clashes: Clash[] = [];
  for (const table of CLASHING)
    for (const record of await tableOf(table).where('clock.clashed').equals(1).toArray())
      clashes.push(...clashesIn(table, record));
  return Promise.all(
    clashes.map(async (clash) => ({
      ...clash,
      title: `${await nameOfId(clash.owner)}, ${clash.name}`,
      texts: await Promise.all(clash.values.map((value) => textOf(clash, value))),
    })),
  );
}
