<script lang="ts">
  import AddOnList from '$lib/components/add-ons/AddOnList.svelte';
  import { helpLink } from '$lib/components/links';
  import { live } from '$lib/components/live';
  import { withAddOns } from '$lib/engine/add-ons/compose';
  import type { World } from '$lib/engine/world/types';
  import { defaultAddOns } from '$lib/library/add-ons/settings';
  import { readSources } from '$lib/library/add-ons/sources';

  const ANY_WORLD: World = {
    taleloom: 1,
    id: '',
    name: '',
    openings: [],
    entries: [],
    variables: {},
    behaviors: [],
  };
  const defaults = live(async () => {
    const uses = await defaultAddOns.get();
    return { uses, world: withAddOns(ANY_WORLD, { sources: await readSources(uses), uses }) };
  });
</script>

<div class="stack">
  <p class="muted small">
    Every new story starts with the add-ons that you choose here. Stories under way stay as they
    are. <a href={helpLink('add-ons')}>How add-ons work</a>
  </p>
  {#if defaults.current}
    <AddOnList {...defaults.current} level="default" onchange={defaultAddOns.set} />
  {/if}
</div>
