import { isTable, type Json, type JsonTable } from '$lib/base/json';
import { FormatError } from '../common/format-error';
import { asText, Loose } from '../common/loose';

const WRAPPERS = ['schema', 'world', 'data'];
/** Other files have lists of these names too, so an item must have one of Yumina's own fields. */
const LIST_MARKS = {
  variables: ['defaultValue', 'behaviorRules', 'formula'],
  rules: ['trigger', 'actions', 'effects', 'conditions'],
  reactions: ['when'],
  components: ['config'],
  worldbooks: ['activation'],
  audioTracks: ['url'],
};
const SETTING_MARKS = ['systemPrompt', 'greeting', 'playerName', 'lorebookScanDepth'];
/** Fields that Yumina's entries have and Tavern's do not. */
const ENTRY_MARKS = ['section', 'alwaysSend', 'keywords', 'conditions'];

function isYuminaEntry(entry: Json): boolean {
  if (!isTable(entry) || 'entry' in entry || 'keys' in entry || 'key' in entry) return false;
  return ENTRY_MARKS.some((mark) => mark in entry) || typeof entry.role === 'string';
}

function isWorld(data: JsonTable): boolean {
  if ('lorebookVersion' in data || data.kind === 'memory' || 'world_id' in data) return false;
  const { entries, settings, version } = data;
  const isVersioned = 'bundleVersion' in data || /^\d\d?\.\d/.test(asText(version) ?? '');
  const hasList = Object.entries(LIST_MARKS).some(([key, marks]) => {
    const list = data[key];
    const isMarked = (item: Json): boolean => isTable(item) && marks.some((mark) => mark in item);
    return Array.isArray(list) && (isVersioned || list.some(isMarked));
  });
  if (hasList) return true;
  if (Array.isArray(entries) && entries.length) return entries.some(isYuminaEntry);
  if (isTable(entries)) return false;
  const hasSettings = isTable(settings) && SETTING_MARKS.some((mark) => mark in settings);
  return (
    hasSettings ||
    (Boolean(entries) && (isTable(settings) || /^\d\d\./.test(asText(version) ?? '')))
  );
}

function parsed(value: Json | undefined): unknown {
  if (typeof value !== 'string' || !value.trimStart().startsWith('{')) return value;
  try {
    return JSON.parse(value);
  } catch {
    return undefined;
  }
}

/** The Yumina world or bundle in some data, out of whatever wrapper it came in. */
export function findYumina(data: unknown, levels = 2): JsonTable | undefined {
  if (!isTable(data) || 'taleloom' in data || data.spec) return undefined;
  if (data.format === 'yumina.ui-package') {
    throw new FormatError(
      'This is a Yumina UI package: an interface with no world. Import the world that uses it.',
    );
  }
  const wrapper = new Loose(data);
  for (const key of levels && !('entries' in data) ? WRAPPERS : []) {
    const inner = findYumina(parsed(wrapper.peek(key)), levels - 1);
    if (inner) return { ...pick(data, ['name', 'description']), ...inner };
  }
  return isWorld(data) ? data : undefined;
}

const pick = (data: JsonTable, keys: string[]): JsonTable =>
  Object.fromEntries(Object.entries(data).filter(([key]) => keys.includes(key)));
