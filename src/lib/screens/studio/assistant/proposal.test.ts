import { expect, it } from 'vitest';
import { createWorld } from '$lib/library/worlds/worlds';
import { worldOf } from '../../../../../tests/support/engine';
import { WorldDraft } from '../draft/draft.svelte';
import { Proposal } from './proposal.svelte';

it('knows whether one undo would still take it back', async () => {
  const world = worldOf('description: Old');
  const draft = new WorldDraft(await createWorld({ world }), { world });
  const proposal = new Proposal(draft, world, { ...world, description: 'New' });
  proposal.accept('Accept');
  expect(proposal.standing).toBe('latest');
  draft.undo();
  expect(proposal.standing).toBe('undone');
  draft.redo();
  draft.apply({ ...draft.world, author: 'Ada' }, 'Edit');
  expect(proposal.standing).toBeUndefined();
  await draft.flush();
});
