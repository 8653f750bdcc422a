import { memo } from '$lib/base/memo';
import { hash } from '../expression/dice';
import { isHidden } from '../story/messages';
import type { StoryNode } from '../story/node';
import { wordingOf } from '../story/revisions';
import type { Summary } from '../story/story';

/** A summary on a path. It retells the whole story up to its last node. */
export interface PlacedSummary {
  summary: Summary;
  /** How many nodes it covers. */
  end: number;
  /** The player wrote it, and the text under it has changed since. Its notes do not count. */
  isStale?: true;
}

const editHash = memo((node: StoryNode) => {
  const { id, text, unsent, original } = node;
  const { said } = wordingOf(node);
  const words = isHidden(node, 'said') ? '' : said;
  // Unchanged words are left out, as in the hashes that format 1 stored.
  const newWords = words === (unsent ? '' : (original?.said ?? said)) ? '' : ` ${words}`;
  return hash(`${id} ${isHidden(node, 'text') ? '' : text}${newWords}`);
});

/** Only an edited or withheld node can differ from what a summary read, so only those are hashed. */
function withEdit(edits: number, node: StoryNode): number {
  const { edited, unsent, isSaidHidden, isTextHidden } = node;
  return edited || unsent || isSaidHidden || isTextHidden ? edits ^ editHash(node) : edits;
}

export function editsIn(nodes: readonly StoryNode[]): number {
  return nodes.reduce(withEdit, 0);
}

/** The summaries that serve a path, earliest first. One whose text has been edited since does not, unless the player wrote it. */
export function summariesOn(
  path: readonly StoryNode[],
  byLastNode: ReadonlyMap<string, Summary>,
): PlacedSummary[] {
  const placed: PlacedSummary[] = [];
  if (!byLastNode.size) return placed;
  let edits = 0;
  path.forEach((node, i) => {
    edits = withEdit(edits, node);
    const summary = byLastNode.get(node.id);
    if (!summary) return;
    if ((summary.edits ?? 0) === edits) placed.push({ summary, end: i + 1 });
    else if (summary.edited) placed.push({ summary, end: i + 1, isStale: true });
  });
  return placed;
}

/** The most tokens that a summary should take of a prompt's budget before it is rolled up. */
export function summaryAllowance(budget: number): number {
  return Math.round(Math.min(budget * 0.12, 1500));
}

/** Whether its turns have yet to be read for the codex. */
export const lacksNotes = ({ summary, isStale }: PlacedSummary): boolean =>
  isStale ?? !summary.notes;
