<!-- Cards for items that the rest of Studio can open, and that can have problems. -->
<script lang="ts" generics="Item extends { id: string; name?: string }">
  import { untrack, type Snippet } from 'svelte';
  import { usersOf } from '$lib/authoring/edit/users';
  import type { PartKind } from '$lib/authoring/parts/table';
  import { variableName } from '$lib/engine/state/targets';
  import Callout from '$lib/ui/Callout.svelte';
  import Empty from '$lib/ui/Empty.svelte';
  import type { WorldDraft } from '../draft/draft.svelte';
  import Cards from '../fields/Cards.svelte';
  import DeleteDialog from '../parts/DeleteDialog.svelte';

  interface Props {
    draft: WorldDraft;
    kind: PartKind;
    items: Item[] | undefined;
    /** What to do first, while there are none. */
    advice: string;
    title?: (item: Item) => string;
    about?: (item: Item) => string | undefined;
    onchange: (items: Item[], label: string) => void;
    fields: Snippet<[item: Item, set: (changes: Partial<Item>) => void]>;
  }
  const { draft, kind, items = [], advice, title, about, onchange, fields }: Props = $props();
  let open = $state<number>();
  let deleting = $state.raw<{ item: Item; go: () => void }>();
  const nameOf = (item: Item): string => item.name || title?.(item) || variableName(item.id);

  $effect(() => {
    const { selected } = draft;
    if (selected?.kind === kind)
      open = untrack(() => items.findIndex(({ id }) => id === selected.id));
  });

  function ondelete(item: Item, go: () => void): void {
    if (usersOf(draft.world, { kind, id: item.id }).length) deleting = { item, go };
    else go();
  }
</script>

{#if !items.length}<Empty title="No {kind}s yet" text={advice} />{/if}
<Cards noun={kind} {items} title={nameOf} {about} {onchange} {ondelete} bind:open>
  {#snippet form(item, set)}
    {@render fields(item, set)}
    {#each draft.problems.filter((each) => each.item?.kind === kind && each.item.id === item.id) as problem (problem)}
      <Callout style={problem.level === 'note' ? 'info' : 'warning'}>{problem.message}</Callout>
    {/each}
  {/snippet}
</Cards>
{#if deleting}
  {const { item, go } = $derived(deleting)}
  <DeleteDialog
    {draft}
    part={{ kind, id: item.id }}
    name={nameOf(item)}
    ondelete={go}
    onclose={() => (deleting = undefined)}
  />
{/if}
