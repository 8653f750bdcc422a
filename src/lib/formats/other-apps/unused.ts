// Files that we know and do not use. Each is named, so that it is not taken for something else.
import type { JsonTable } from '$lib/base/json';
import { encodeText, startsWith } from '../containers/bytes';
import { skipped, type Skipped } from '../items/imported';
import type { Sources } from '../items/source';

const AS_JSONL = 'SillyTavern can import it and export it as JSONL, which Taleloom reads';
const NO_TEMPLATES = 'Taleloom sends chat messages, and the model’s server applies its template';
const OWN_LOOK = 'It sets how that program looks';

/** What each is, why it is of no use here, and the sets of fields that mark it. */
const KNOWN: [what: string, why: string, ...marks: string[]][] = [
  ['a set of SillyTavern quick replies', 'They run its own commands', 'qrList', 'quickReplySlots'],
  ['a SillyTavern instruct template', NO_TEMPLATES, 'input_sequence', 'instruct context'],
  ['a SillyTavern context template', NO_TEMPLATES, 'story_string'],
  [
    'a SillyTavern reasoning template',
    'Reasoning is folded without one',
    'prefix suffix separator',
  ],
  ['a SillyTavern theme', OWN_LOOK, 'main_text_color', 'movingUIState'],
  ['SillyTavern’s settings', 'Import the whole data folder that holds it', 'power_user'],
  [
    'a SillyTavern group',
    'Import the whole data folder that holds it',
    'members activation_strategy',
  ],
  ['a list of SillyTavern tags', 'A card brings its own tags', 'tags tag_map'],
  [
    'a Tavern Helper script',
    'It runs only inside SillyTavern',
    'content info buttons',
    'content info button',
  ],
  [
    'a NovelAI preset',
    'It is for NovelAI’s own models',
    'presetVersion',
    'tail_free_sampling order',
  ],
  ['a NovelAI module', 'It is for NovelAI’s own models', 'moduleVersion'],
  ['a KoboldAI story', AS_JSONL, 'gamestarted actions', 'savedsettings actions'],
  ['a text-generation-webui chat', AS_JSONL, 'internal visible', 'data_visible'],
  ['a Character.AI history', AS_JSONL, 'histories info'],
  ['an Agnai chat', AS_JSONL, 'messages greeting sampleChat'],
  ['a Backyard scenario', 'Import the whole .byaf file', 'schemaVersion formattingInstructions'],
];

const RISU_TYPES: Record<string, Skipped['format']> = {
  risuChat: 'a RisuAI chat',
  risuAllChats: 'a RisuAI chat',
  risuModule: 'a RisuAI module',
};

const named = (what: string, why: string): Skipped =>
  skipped(
    what.replace(/^an? /, '').replace(/^./, (first) => first.toUpperCase()),
    `This is ${what}, which Taleloom does not use. ${why}`,
  );

export function findUnusedData(data: JsonTable): Skipped | undefined {
  if ('taleloom' in data || 'spec' in data) return undefined;
  const risu = Object.entries(RISU_TYPES).find(([type]) => type === data.type)?.[1];
  if (risu) return named(risu, 'Cards, lorebooks and regex scripts from RisuAI are read');
  const [what, why = ''] =
    KNOWN.find(([, , ...marks]) =>
      marks.some((fields) => fields.split(' ').every((field) => field in data)),
    ) ?? [];
  return what === undefined ? undefined : named(what, why);
}

export function findUnusedBytes({ bytes, path }: Sources['bytes']): Skipped | undefined {
  if (startsWith(bytes, [...encodeText('SQLite format')])) {
    return skipped('Database', 'Stories in Flower’s database, which has no export');
  }
  // These are encrypted or scrambled, so only the name can tell.
  const isPrivate = /\.(risup|risupreset|risum)$/i.test(path) && bytes[0] !== '{'.charCodeAt(0);
  return isPrivate ? named('a RisuAI preset or module', 'Its format is private') : undefined;
}
