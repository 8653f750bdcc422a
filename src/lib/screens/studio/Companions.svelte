<!-- The panels beside the editor. One that has been shown stays mounted, and so keeps its place. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import Tabs from '$lib/ui/Tabs.svelte';
  import type { WorldDraft } from './draft/draft.svelte';
  import LazyPanel from './LazyPanel.svelte';
  import { COMPANIONS } from './outline/panels';

  let { draft, selected = $bindable() }: { draft: WorldDraft; selected: string } = $props();
  const seen = new SvelteSet<string>();
  const count = $derived(draft.problems.filter(({ level }) => level !== 'note').length);
  const tabs = $derived(
    Object.fromEntries(
      COMPANIONS.map(({ name }) => [
        name,
        name === 'Problems' && count ? `${name} (${count})` : name,
      ]),
    ),
  );
  $effect(() => void seen.add(selected));
</script>

<div class="companions">
  <Tabs label="Beside the editor" {tabs} bind:selected>
    {#each COMPANIONS.filter(({ name }) => seen.has(name)) as panel (panel.name)}
      <div class="panel" hidden={panel.name !== selected}><LazyPanel {draft} {panel} /></div>
    {/each}
  </Tabs>
</div>

<style>
  .companions {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .companions > :global([role='tablist']) {
    padding-inline: var(--space-4);
  }
  .companions > :global([role='tabpanel']) {
    position: relative;
    overflow-y: auto;
    outline-offset: -2px;
  }
  .panel {
    height: 100%;
    padding: var(--space-3) var(--space-4);
  }
</style>
