import { expect, test } from 'vitest';
import { SNAPSHOT_EVERY } from '../../src/lib/engine/story/tree';
import { playRows } from './rows';

test.each(['table', 'list'] as const)(
  'rows of a %s that are neither shown nor changed add nothing to the prompt or to what is saved',
  async (shape) => {
    const few = await playRows(5, shape, SNAPSHOT_EVERY);
    const many = await playRows(90, shape, SNAPSHOT_EVERY);
    expect(many).toMatchObject({ valid: true, promptBytes: few.promptBytes });
    // A list's last index has one more digit.
    expect(many.savedBytes - few.savedBytes).toBeLessThan(SNAPSHOT_EVERY * 2);
  },
);
