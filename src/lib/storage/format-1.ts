// Format 1 knew things by their slugs and had no clocks. Both are derived from what its records hold.
import { digest } from '$lib/base/digest';
import type { Clock, Stamped } from './clock';
import type { Contents, Records, TableName, WorldRecord } from './records';
import { withIds, type NewIds } from './with-ids';

/** The rules that format 1 came with. The player's rule with one of these ids was an edit of it. */
const BUNDLED_RULES =
  'horror gritty lighthearted epic melancholic family_friendly low_violence high_violence noir poetic terse verbose combat_detailed dialogue_focused investigation sandbox high_stakes';
/** A persona that was made in the app had a unique id already. */
const UNIQUE_ID = /^([01][0-9a-z]{6}){2}$/;
const WRITER = '1:';

export const format1Writers = ({ clock }: Stamped): string[] =>
  Object.keys(clock?.seen ?? {}).filter((writer) => writer.startsWith(WRITER));

export const idFromContent = (slug: string, content: unknown): string =>
  `${slug}-${digest(content)}`;

export interface Format1Survey extends Pick<
  Contents,
  'worldCards' | 'stories' | 'personas' | 'rules'
> {
  /** The id that each world's content gives it, by its slug. */
  worldIds: Map<string, string>;
  /** Each world's tags, by its slug, which its card now repeats. */
  tags: Map<string, string[] | undefined>;
  versions: [slug: string, at: number][];
  /** Orders records that carry no date. The higher stands in a clash. */
  count: number;
}

export const worldIdOf = ({ id, world }: WorldRecord): [string, string] => [
  id,
  idFromContent(id, world),
];

const filled = <T extends object>(row: T): T =>
  Object.fromEntries(Object.entries(row).filter(([, value]) => value !== '')) as T;

const dateOf = (at: unknown): number => (Number.isSafeInteger(at) ? (at as number) : 0);

function idsIn({ worldCards, worldIds, personas, rules }: Format1Survey): NewIds {
  const bundled = new Set(worldCards.filter((card) => card.bundled).map(({ id }) => id));
  const derived = (rows: { id: string }[]): Map<string, string> =>
    new Map(rows.map(({ id, ...content }) => [id, idFromContent(id, filled(content))]));
  return {
    worlds: new Map([...worldIds].filter(([slug]) => !bundled.has(slug))),
    personas: derived(personas.filter(({ id }) => !UNIQUE_ID.test(id))),
    rules: derived(rules.filter(({ id }) => !BUNDLED_RULES.split(' ').includes(id))),
  };
}

/** Each save of a world counts as a writer of its own, who had seen the versions before it. */
function worldClocks({ worldCards, versions }: Format1Survey): Map<string, Clock> {
  const earlier = new Map<string, number[]>();
  for (const [slug, at] of versions) earlier.set(slug, [...(earlier.get(slug) ?? []), at]);
  return new Map(
    worldCards.map(({ id, updatedAt }) => {
      const at = dateOf(updatedAt);
      const saves = [...(earlier.get(id) ?? []).filter((other) => other < at), at];
      const seen = Object.fromEntries(saves.map((each) => [WRITER + each, each]));
      return [id, { seen, base: `${at}@${WRITER}${at}` }];
    }),
  );
}

export type Converter = <Name extends TableName>(table: Name, row: Records[Name]) => Records[Name];

/** Turns any record but a node into format 2. Damaged ones pass through, to be mended later. */
export function format1Converter(survey: Format1Survey): { convert: Converter; ids: NewIds } {
  const ids = idsIn(survey);
  const clocks = worldClocks(survey);
  const played = new Map(survey.stories.map(({ id, updatedAt }) => [id, dateOf(updatedAt)]));
  const tagsOf = (slug: string): { tags?: string[] } =>
    Array.isArray(survey.tags.get(slug)) ? { tags: survey.tags.get(slug) } : {};
  function stamped<T extends object>(row: T, count = survey.count): T {
    const writer = WRITER + digest(row);
    return { ...row, clock: { seen: { [writer]: count }, base: `${count}@${writer}` } };
  }
  const STAMP: { [Name in TableName]?: (row: Records[Name]) => Records[Name] } = {
    worldCards: (row) => ({ ...row, ...tagsOf(row.id), slug: row.id, clock: clocks.get(row.id) }),
    worlds: (row) => ({ ...row, clock: clocks.get(row.id) }),
    assets: (row) => ({ ...row, clock: clocks.get(row.worldId) }),
    stories: (row) => stamped(row, played.get(row.id)),
    summaries: (row) => stamped(row, played.get(row.storyId)),
    drafts: (row) => stamped(filled(row), played.get(row.storyId)),
    personas: (row) => stamped(filled({ ...row, slug: ids.personas.has(row.id) ? row.id : '' })),
    rules: (row) => stamped({ ...row, slug: row.id }),
    // Only the mending of damage has looked inside these, so they may hold anything.
    setAside: (row) => ({ ...row, clock: { seen: { [WRITER]: 0 }, base: `0@${WRITER}` } }),
  };
  return {
    ids,
    convert: (table, row) => withIds(table, STAMP[table]?.(row) ?? stamped(row), ids),
  };
}
