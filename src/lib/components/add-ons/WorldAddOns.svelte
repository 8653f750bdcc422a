<!-- A stored world's add-ons, which all of its stories get, and who has it as one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { withAddOns } from '$lib/engine/add-ons/compose';
  import type { AddOnUse, World } from '$lib/engine/world/types';
  import { readSources } from '$lib/library/add-ons/sources';
  import { usersOf } from '$lib/library/add-ons/users';
  import { saveWorldAddOns } from '$lib/library/import/save-add-ons';
  import { hostOf } from '$lib/engine/world/joined';
  import { openWorld } from '$lib/library/worlds/bundled';
  import { loadWorld } from '$lib/library/worlds/worlds';
  import Callout from '$lib/ui/Callout.svelte';
  import { errorMessage } from '$lib/base/text';
  import { worldLink } from '../links';
  import { live } from '../live';
  import AddOnList from './AddOnList.svelte';
  import AddOnUsers from './AddOnUsers.svelte';

  const props: { worldId: string; isBundled: boolean } = $props();
  const { worldId, isBundled } = untrack(() => ({ ...props }));

  async function read(id: string): Promise<World | undefined> {
    const host = (await loadWorld(id))?.world;
    return host && withAddOns(host, { sources: await readSources(host.addOns ?? []), hostId: id });
  }
  const world = live(async () => read(worldId));
  const users = live(async () => usersOf([worldId]));

  async function save(uses: AddOnUse[]): Promise<void> {
    const id = await saveWorldAddOns(worldId, uses);
    if (id !== worldId) await goto(worldLink(id), { replaceState: true, noScroll: true });
  }
</script>

<p class="muted small">
  A card, lorebook, kit or world that you add here joins every story of this one.
  {#if isBundled}That makes this world your own copy, which updates of the app leave alone.{/if}
</p>
{#await openWorld(worldId) then}
  {#if world.current}
    <AddOnList
      world={world.current}
      {worldId}
      level="world"
      uses={hostOf(world.current).addOns ?? []}
      onchange={save}
    />
  {/if}
{:catch error}
  <Callout style="danger">{errorMessage(error)}</Callout>
{/await}
{#if users.current}
  <h3 class="eyebrow">It is an add-on of</h3>
  <AddOnUsers users={users.current} />
{/if}
