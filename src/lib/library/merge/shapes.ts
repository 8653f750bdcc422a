// How each kind of record divides into fields, and which of its clashes the player should hear of.
import { isTable } from '$lib/base/json';
import type { ClockedTable } from '$lib/storage/records';
import { worldOfSetting } from '$lib/storage/with-ids';

export interface MergeShape {
  /** Tables that merge key by key, as the record itself does. Any list in one merges item by item. */
  tables?: string[] | 'all';
  /** Lists that merge as one value. */
  whole?: string[];
  /** Groups of fields that only make sense together. Each merges as one, under the first's name. */
  together?: string[][];
  /** Whether a value that lost is not worth the player's choice. */
  isQuiet?(path: string[], lost: unknown, standing: unknown): boolean;
  /** Of rival values, the one with the highest worth stands, before any stamp counts. */
  worth?(path: string[], value: unknown): number;
}

const always = (): boolean => true;
const among =
  (...fields: string[]) =>
  ([field = '']: string[]): boolean =>
    fields.includes(field);

/** The YAML's content merges as the world does, so only its comments can be lost. */
const hasAllComments = (text: unknown, of: unknown): boolean =>
  (String(of).match(/(?<!\S)#.*/g) ?? []).every((comment) => String(text).includes(comment));

const isPlayers = (summary: unknown): boolean => isTable(summary) && summary.edited === true;

const isAutoName = (naming: unknown): boolean => isTable(naming) && naming.isAutoNamed === true;

const SHAPES: Record<ClockedTable, MergeShape> = {
  worldCards: { whole: ['keeps', 'tags'], isQuiet: always },
  worlds: {
    tables: ['', '.settings', '.variables', '.theme', '.audio', '.ui', '.ui.files'].map(
      (path) => `world${path}`,
    ),
    isQuiet: ([field], lost, standing) =>
      field === 'source' ? hasAllComments(standing, lost) : field !== 'world',
  },
  worldVersions: { isQuiet: always },
  assets: {},
  kept: { tables: 'all', isQuiet: always, worth: (_, value) => Number(value) || 0 },
  stories: {
    whole: ['apart', 'rules', 'usage'],
    // Both heads stay in the tree, as branches.
    together: [
      ['head', 'turn', 'preview', 'trail'],
      ['name', 'isAutoNamed'],
    ],
    isQuiet: (path, lost) =>
      isAutoName(lost) ||
      among('apart', 'head', 'updatedAt', 'deletedAt', 'usage', 'worldId')(path),
    // The date never goes back, since an open story tells by it whether a reading is older than its own.
    worth: ([field], value) =>
      Number(field === 'updatedAt' ? value : field === 'name' && !isAutoName(value)),
  },
  summaries: {
    together: [['text', 'edited', 'edits', 'parts', 'notes', 'early']],
    isQuiet: (_, lost) => !isPlayers(lost),
    worth: (_, value) => Number(isPlayers(value)),
  },
  drafts: { tables: ['boxes'], isQuiet: among('sent', 'place', 'casting') },
  personas: { isQuiet: among('slug') },
  rules: { isQuiet: among('pack') },
  connections: { isQuiet: among('usedAt', 'model', 'models', 'keyed') },
  settings: { tables: ['value'] },
  setAside: { isQuiet: always },
};

/** Of settings, only a world's own hold work. The rest are preferences, or labels, which unite. */
export function mergeShapeOf(table: ClockedTable, record: object = {}): MergeShape {
  const name = table === 'settings' && 'name' in record && String(record.name);
  const isPreference = name && (!worldOfSetting(name) || name.startsWith('labels:'));
  return isPreference ? { ...SHAPES.settings, isQuiet: always } : SHAPES[table];
}
