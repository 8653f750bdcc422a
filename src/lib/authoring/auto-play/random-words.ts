import { isKeyed } from '$lib/engine/lore/entry-index';
import type { Dice } from '$lib/engine/expression/dice';
import type { KeyOptions, World } from '$lib/engine/world/types';

type Listener = KeyOptions & { keys?: string[] };

/** So that a huge lorebook is still gone through, more of its keys are said at once. */
const ENTRIES_FOR_EACH_KEY = 500;
const MOST_KEYS = 20;

/** Words that a listener will hear. A `/pattern/` key also matches its own text. */
function wordsFor(dice: Dice, listener: Listener | undefined): string[] {
  const { keys = [], secondaryKeys = [], secondaryLogic = 'any' } = listener ?? {};
  const further = secondaryLogic === 'any' || secondaryLogic === 'all' ? secondaryKeys : [];
  const key = dice.pick(keys);
  return key === undefined ? [] : [key, ...further];
}

/** The keys that a world listens for, dealt out over many runs. They may hold macros. */
export class RandomWords {
  private readonly entries: Listener[];
  private readonly inMessages: Listener[];
  private readonly inReplies: Listener[] = [];
  /** Entries take their turns in order, so that none is missed by bad luck. */
  private dealt = 0;

  constructor({ entries, groups = [], behaviors }: World) {
    this.entries = entries.filter(isKeyed);
    this.inMessages = groups
      .flatMap(({ keys, leaveKeys }) => [{ keys }, { keys: leaveKeys }])
      .filter(({ keys }) => keys?.length);
    for (const { when } of behaviors) {
      if (typeof when === 'string') continue;
      if ('playerSays' in when) this.inMessages.push({ ...when, keys: when.playerSays });
      if ('replySays' in when) this.inReplies.push({ ...when, keys: when.replySays });
    }
  }

  message(dice: Dice): string {
    const { entries } = this;
    const length = Math.min(MOST_KEYS, Math.ceil(entries.length / ENTRIES_FOR_EACH_KEY));
    const listeners = dice.chance(70)
      ? Array.from({ length }, () => entries[this.dealt++ % entries.length])
      : [];
    if (dice.chance(40)) listeners.push(dice.pick(this.inMessages));
    return listeners.flatMap((each) => wordsFor(dice, each)).join(', ') || 'I go on.';
  }

  reply(dice: Dice): string {
    const listener = dice.chance(40) ? dice.pick(this.inReplies) : undefined;
    return wordsFor(dice, listener).join(', ') || 'Time passes.';
  }
}
