import { newId } from '$lib/base/new-id';
import type { StoryRule } from '$lib/engine/story/story';
import type { Rule } from '$lib/engine/world/types';
import { BUNDLED_RULES } from '$lib/session/rules/bundled';
import { db } from '$lib/storage/database';
import type { RuleRecord } from '$lib/storage/records';
import { eraseRecord } from '../erase';
import { changedFrom } from '../merge/changed-from';
import { updateRecord } from '../write';
import { bare } from '../bare';

export interface ListedRule extends StoryRule {
  /** The pack that it came in. */
  pack?: string;
  /** The player made, imported or edited it. */
  isOwn?: boolean;
}

/**
 * Every rule that a story could switch on: those that were imported with it, the player's, and the
 * bundled ones that the player has not edited. Where two share a slug, the first is the one meant.
 */
export async function listRules(storyId?: string): Promise<ListedRule[]> {
  const [records, story] = await Promise.all([
    db.rules.toArray(),
    storyId === undefined ? undefined : db.stories.get(storyId),
  ]);
  const own = records
    .map(bare)
    .map(({ id, slug, ...rule }) => ({ ...rule, id: slug, uid: id, isOwn: true }));
  const bundled = BUNDLED_RULES.filter(({ id }) => !own.some(({ uid }) => uid === id));
  return [...(story?.ownRules ?? []), ...own, ...bundled.map((it) => ({ ...it, uid: it.id }))];
}

type GivenRule = Rule & Partial<ListedRule>;

const recordOf = ({ id: slug, uid, isOwn, ...rule }: GivenRule, id: string): RuleRecord => ({
  ...rule,
  id,
  slug,
});

/**
 * Stores a rule of the player's, and returns its uid. Under a bundled rule's uid, it takes that one's
 * place. Given the rule that an editor began with, it writes only what was changed there.
 */
export async function saveRule(rule: GivenRule, base?: GivenRule): Promise<string> {
  const { uid = `${rule.id}-${newId()}` } = rule;
  const record = recordOf(rule, uid);
  await updateRecord('rules', uid, (old) =>
    old && base ? { ...old, ...changedFrom(recordOf(base, uid), record) } : record,
  );
  return uid;
}

export const deleteRule = (uid: string): Promise<void> => eraseRecord('rules', uid);
