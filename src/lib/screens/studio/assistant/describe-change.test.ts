import { expect, it } from 'vitest';
import { fieldChanges } from './describe-change';

it('shows two edits to one text without the lines between them', () => {
  const [before, after] = ['One\nsame\nsame too\nTwo', 'Uno\nsame\nsame too\nDos'].map((text) => ({
    text,
  }));
  expect(fieldChanges({ kind: 'entry', id: 'a', before, after })[0]?.hunks).toEqual([
    { removed: 'One', added: 'Uno' },
    { removed: 'Two', added: 'Dos' },
  ]);
});

it('reads an action’s effects as the form’s menus do', () => {
  const after = {
    fail: [{ if: 'hp < 3', then: [{ end: 'Fallen' }], else: [{ change: 'hp: -2' }] }],
  };
  expect(fieldChanges({ kind: 'action', id: 'a', before: {}, after })[0]?.hunks[0]?.added).toBe(
    'If hp < 3:\n  End the story · Fallen\nIf not:\n  Change a variable · hp: -2',
  );
});
