<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { patched, dropIfEmpty } from '$lib/authoring/edit/fields';
  import { shorten } from '$lib/base/text';
  import { helpLink } from '$lib/components/links';
  import RewriteForm from '$lib/components/rewrites/RewriteForm.svelte';
  import type { Rewrite } from '$lib/engine/world/types';
  import type { WorldDraft } from '../draft/draft.svelte';
  import { newItemId } from '../fields/card';
  import ItemCards from '../look/ItemCards.svelte';

  const { draft }: { draft: WorldDraft } = $props();
  const { world } = $derived(draft);
  const items = $derived(world.rewrites ?? []);

  function save(rewrites: Rewrite[], label: string): void {
    draft.apply(patched(world, { rewrites: dropIfEmpty(rewrites) }), label);
  }

  const add = (): void =>
    save([...items, { id: newItemId('rewrite', items), find: '', for: 'screen' }], 'Add rewrite');
</script>

<div class="stack">
  <ItemCards
    {draft}
    kind="rewrite"
    {items}
    advice="A rewrite finds and replaces text in the story: to dress up a mark that the narrator writes, or to hide it."
    about={({ find, enabled }) => (enabled === false ? 'Off' : shorten(find, 60))}
    onchange={save}
  >
    {#snippet fields(rewrite, set)}<RewriteForm
        {rewrite}
        {set}
        {world}
        worldId={draft.id}
      />{/snippet}
  </ItemCards>
  <div><button class="button" onclick={add}><Plus aria-hidden="true" />Add rewrite</button></div>
  <p class="small"><a href={helpLink('rewrites-and-html')}>How rewrites work</a></p>
</div>
