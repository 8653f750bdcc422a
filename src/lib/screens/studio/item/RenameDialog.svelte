<script lang="ts">
  import { idFault, idFor, itemName, type Item, type Kind } from '$lib/authoring/edit/items';
  import { renameItem } from '$lib/authoring/edit/rename';
  import type { WorldDraft } from '../draft/draft.svelte';
  import { renamed } from '../draft/shifts';
  import NameAndId from '../parts/NameAndId.svelte';

  const {
    draft,
    kind,
    item,
    onclose,
  }: { draft: WorldDraft; kind: Kind; item: Item; onclose: () => void } = $props();
  const hint = $derived(
    kind === 'variable'
      ? 'Everything that uses it is rewritten, and stories keep their values. Check custom code yourself.'
      : kind === 'member'
        ? 'Everything that uses it is rewritten, and they remember what they witnessed in every story.'
        : `If you change it, everything that uses it is rewritten, but stories in progress see a new ${kind}.`,
  );

  function rename(to: { id: string; name: string }): void {
    const from = item.id;
    draft.apply(renameItem(draft.world, kind, from, to), `Rename ${itemName(item)}`);
    draft.shift(renamed(`/${kind}:${from}/`, `/${kind}:${to.id}/`));
    draft.open({ kind, id: to.id });
  }
</script>

<!-- Only a variable's id follows its name: the model reads it, and stories can follow the change. -->
<NameAndId
  from={{ id: item.id, name: itemName(item) }}
  {hint}
  idOf={kind === 'variable' ? (name) => idFor(draft.world, kind, name, item.id) : undefined}
  faultOf={(id) => idFault(draft.world, kind, id, item.id)}
  onrename={rename}
  {onclose}
/>
