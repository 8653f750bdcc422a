import type { JsonTable } from '$lib/base/json';
import type { Entry, Opening } from '$lib/engine/world/types';
import { over } from '../common/loose';
import { conditionsFor, kept, writeKeys, type Writing } from './writing';

const PLAIN = { section: 'system-presets', keywords: [], conditions: [], conditionLogic: 'all' };

/** An entry that only carries text. */
export const plainEntry = (fields: object): JsonTable =>
  over({ ...PLAIN, role: 'system', alwaysSend: true, enabled: true, position: 0 }, fields);

export function writeOpening(opening: Opening, position: number): JsonTable {
  const { id, name = id, text: content, set: initialVariables } = opening;
  const ours = { id, name, content, role: 'greeting', position, initialVariables };
  return plainEntry({ alwaysSend: false, ...kept(opening), ...ours });
}

function sectionOf({ section, depth }: Entry): string {
  if (section === 'post') return 'post-history';
  if (section === 'example') return 'examples';
  return depth === undefined ? 'system-presets' : 'chat-history';
}

export function writeEntry(entry: Entry, writing: Writing): JsonTable {
  const { id, name = id, keys } = entry;
  const { standby, ...rest } = kept(entry);
  if (entry.matchIn === 'entries') writing.report.drop('Matching only in other entries', name);
  // An entry for the player kept its conditions, and holds one of ours that is never true.
  const conditions = rest.audience === 'player' ? {} : conditionsFor(entry.if, name, writing);
  const waits = Boolean(standby) && entry.enabled === false;
  const unconditional = entry.if === undefined;
  return plainEntry({
    role: entry.section === 'example' ? 'example' : 'system',
    ...rest,
    id,
    name,
    content: entry.text,
    section: sectionOf(entry),
    position: entry.order,
    depth: entry.depth ?? rest.depth,
    ...writeKeys(entry.always && !unconditional ? [] : keys, entry),
    ...conditions,
    alwaysSend: !waits && unconditional && (entry.always || !keys?.length),
    enabled: waits || (entry.enabled ?? true),
    preventRecursion: entry.spreads === false || undefined,
    excludeRecursion: entry.matchIn === 'story' || undefined,
    worldbookId: entry.group,
  });
}
