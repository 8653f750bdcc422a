import { viewOfStep } from '$lib/engine/cast/view';
import { isKeyed } from '$lib/engine/lore/entry-index';
import { hasKey, Haystack, secondaryKeysPass } from '$lib/engine/lore/keys';
import { entryReasons } from '$lib/engine/lore/reasons';
import { DEFAULT_SCAN_DEPTH } from '$lib/engine/lore/select';
import { expandMacros } from '$lib/engine/macros/expand';
import type { Step } from '$lib/engine/step/step';
import { latestMessages } from '$lib/engine/story/messages';
import { wasSent, type Trace } from '$lib/engine/story/trace';
import type { Entry } from '$lib/engine/world/types';
import { whyFalse } from './clause';
import type { Replay } from './replay';
import { whyOff } from './switched-off';
import { quotedList } from '../kinds/triggers';

const SECONDARY_NEEDS = { any: 'one', all: 'all', none: 'none', notAll: 'not all' };

/** Undefined if its keys are no obstacle. */
function whyNoKey(step: Step, entry: Entry): string | undefined {
  if (!isKeyed(entry)) return undefined;
  if (entry.matchIn === 'entries') return 'No entry that was sent holds one of its keys.';
  const { keys = [], secondaryKeys = [], secondaryLogic = 'any' } = entry;
  const depth = entry.scanDepth ?? step.world.settings?.scanDepth ?? DEFAULT_SCAN_DEPTH;
  const haystack = new Haystack(latestMessages(step.scene, depth).join('\n'));
  const has = (key: string, options: Entry = entry): boolean =>
    hasKey(haystack, expandMacros(key, step, `key:${entry.id}`), options);
  const found = keys.find((key) => has(key));
  if (found !== undefined) {
    if (secondaryKeysPass(entry, has)) return undefined;
    return `“${found}” matched, but ${SECONDARY_NEEDS[secondaryLogic]} of its secondary keys (${quotedList(secondaryKeys)}) must be there too.`;
  }
  const near = keys.find((key) => has(key, { ...entry, wholeWords: false, matchCase: false }));
  if (near !== undefined)
    return `“${near}” is there only inside a longer word or in another letter case, which this entry does not accept.`;
  const messages = depth === 1 ? 'the latest message' : `the latest ${depth} messages`;
  return `None of its keys (${quotedList(keys)}) is in ${messages}. The reply itself counts from the next turn.`;
}

/** Why an entry was or was not in one node's prompt. */
export function explainEntry({ node, trace, shown }: Replay, entry: Entry): string {
  const record = node.trace.prompt;
  if (!shown || !record) return 'No prompt was sent here. Play a turn, then ask again.';
  const sentIn = ({ prompt }: Trace): boolean =>
    Boolean(prompt?.entries.some((each) => each.id === entry.id && wasSent(each)));
  const { reason, key } =
    entryReasons(shown.world, shown.state, record, shown.scene.speaker).find(
      (each) => each.entry === entry,
    ) ?? {};
  switch (reason) {
    case 'key':
      return `It was sent, for the key “${key}”.`;
    case 'always':
    case 'condition':
    case 'sticky':
      return 'It was sent.';
    case 'over budget':
      return 'It matched, but the lore budget was spent. Raise its priority, or the budget.';
    case 'lost draw':
      return 'It matched, but missed its chance or lost to another entry in its pool.';
    case 'kept':
      return 'It is known only to others, and not to whoever answered.';
    case 'delayed':
      return `It waits until the story has ${entry.delay} messages.`;
    case 'resting':
      return `It rests for ${entry.cooldown} messages after being sent.`;
    case 'switched off':
      return whyOff(shown, 'entry', entry) ?? `Its slot “${entry.slot}” is off.`;
  }
  if (sentIn(trace)) return 'It was not sent then, but with your edits since, it would be.';
  const clause = whyFalse(entry.if, shown.scope());
  const causes = [clause && `Its condition failed. ${clause}`, whyNoKey(viewOfStep(shown), entry)];
  return causes.filter(Boolean).join(' ') || 'It was not sent then. It has been edited since.';
}
