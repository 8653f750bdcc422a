<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { addOnsOf } from '$lib/engine/world/joined';
  import { KITS } from '$lib/formats/add-ons/kits';
  import AddOnPicker from './AddOnPicker.svelte';
  import AddOnRow from './AddOnRow.svelte';
  import ClashDialog from './ClashDialog.svelte';
  import type { AddOnEditing } from './editing';
  import { Joiner } from './joining.svelte';

  const editing: AddOnEditing = $props();
  const joiner = new Joiner(() => editing);
  const addOns = $derived(addOnsOf(editing.world));
  const joined = $derived(new Set(addOns.map(({ source }) => source?.id)));
  const kits = $derived(Object.entries(KITS).filter(([id]) => !joined.has(id)));
  let isPicking = $state(false);
</script>

{#if addOns.length}
  <ul class="bare-list" aria-label="Add-ons">
    {#each addOns as addOn (addOn.key)}<AddOnRow {addOn} {editing} {joiner} />{/each}
  </ul>
{/if}
{#if kits.length}
  <div class="row kits">
    {#each kits as [id, { name, about }] (id)}
      <button
        class="button small quiet"
        title={about}
        aria-label="Add the kit {name}"
        disabled={joiner.isBusy}
        onclick={() => joiner.add(id, name)}
      >
        <Plus aria-hidden="true" />{name}
      </button>
    {/each}
  </div>
{/if}
<div><button class="button small" onclick={() => (isPicking = true)}>Choose add-ons</button></div>

{#if isPicking}
  <AddOnPicker {joiner} {joined} hostId={editing.worldId} onclose={() => (isPicking = false)} />
{/if}
{#if joiner.asking}
  <ClashDialog
    clashing={joiner.asking.clashing}
    onshare={joiner.asking.share}
    onclose={() => (joiner.asking = undefined)}
  />
{/if}

<style>
  .kits {
    --gap: 0;
    margin-inline: -0.5rem;
  }
  .kits .button {
    color: var(--accent);
  }
</style>
