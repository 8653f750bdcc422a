// The tags by which a model tells the engine's words from the player's.

const TAGS = [
  'ruling',
  'coming',
  'game-state',
  'current-rules',
  'last-turn-changes',
  'state-reminder',
  'story-lore',
  'recalled',
  'codex',
  'scene',
  'lore',
  'story-so-far',
  'standing-instructions',
  'one-off-context',
  'authors-note',
  'final-instructions',
  'story-ending',
  'engine-request',
  'values-before',
  'already-counted',
  'narration',
  'last-reply',
  'buttons-pressed',
  'player-move',
] as const;

export type Tag = (typeof TAGS)[number];

const GAP = String.raw`[\s\p{Cf}]{0,8}`;
const NAMES = TAGS.join('|').replaceAll('-', '[-_ ]');
const BRACKET = new RegExp(
  String.raw`[<＜﹤](?=${GAP}(?:[/／]${GAP})?(?:${NAMES})(?![\w-]))`,
  'giu',
);

/** The text, with nothing in it that could open or close one of the engine's tags. */
export const defuse = (text: string): string => text.replace(BRACKET, '‹');

export function sealed(tag: Tag, lines: string[]): string {
  return lines.length ? `<${tag}>\n${defuse(lines.join('\n'))}\n</${tag}>` : '';
}
