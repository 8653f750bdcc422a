<script lang="ts">
  import { dropIfEmpty, patched } from '$lib/authoring/edit/fields';
  import AddOnList from '$lib/components/add-ons/AddOnList.svelte';
  import { helpLink } from '$lib/components/links';
  import type { WorldDraft } from '../draft/draft.svelte';

  const { draft }: { draft: WorldDraft } = $props();
</script>

<div class="stack">
  <p class="muted small">
    Add-ons join every story of this world, and its playtest, tests and exports. Your conditions,
    behaviors and widgets can use their variables and actions.
    <a href={helpLink('add-ons')}>How add-ons work</a>
  </p>
  <AddOnList
    world={draft.joined(draft.world)}
    worldId={draft.id}
    level="world"
    uses={draft.world.addOns ?? []}
    onchange={(uses) =>
      draft.apply(patched(draft.world, { addOns: dropIfEmpty(uses) }), 'Change add-ons')}
  />
</div>
