<!-- Cards for what a part declares inside itself: a variable's fields, an action's parameters. -->
<script lang="ts" generics="Inner extends { name?: string }">
  import type { Snippet } from 'svelte';
  import { patched, dropIfEmpty } from '$lib/authoring/edit/fields';
  import { innerFault, removeInner, renameInner } from '$lib/authoring/edit/inner';
  import { variableName } from '$lib/engine/state/targets';
  import AddNamed from '../fields/AddNamed.svelte';
  import Cards from '../fields/Cards.svelte';
  import { keyFor, nameUnlessPlain } from '../fields/form';
  import { whereAmI } from '../fields/here';
  import DeleteDialog from './DeleteDialog.svelte';
  import type { InnerPlace } from './inner-place';
  import NameAndId from './NameAndId.svelte';

  interface Props {
    noun: string;
    example: string;
    /** What holds them. */
    owner: InnerPlace;
    value: Record<string, Inner> | undefined;
    blank: () => Inner;
    about: (inner: Inner) => string;
    onchange: (value: Record<string, Inner> | undefined) => void;
    fields: Snippet<[inner: Inner, replace: (inner: Inner) => void, ref: InnerPlace]>;
  }

  const { noun, example, owner, value = {}, blank, about, onchange, fields }: Props = $props();
  const { draft } = whereAmI();
  const items = $derived(Object.entries(value).map(([id, inner]) => ({ id, inner })));
  let renaming = $state<string>();
  let deleting = $state.raw<{ id: string; go: () => void }>();
  const refTo = (id: string): InnerPlace => ({ ...owner, keys: [...owner.keys, id] });
  const nameOf = (id: string): string => variableName(id, value[id]);

  function add(name: string): void {
    const id = keyFor(name, Object.keys(value));
    onchange({ ...value, [id]: { ...nameUnlessPlain(id, name), ...blank() } });
  }

  function replaceAll(next: typeof items): void {
    const gone = items.find(({ id }) => !next.some((other) => other.id === id));
    if (gone) draft.apply(removeInner(draft.world, refTo(gone.id)), `Delete ${nameOf(gone.id)}`);
    else onchange(dropIfEmpty(Object.fromEntries(next.map(({ id, inner }) => [id, inner]))));
  }

  function rename(from: string, to: { id: string; name: string }): void {
    const inner = value[from];
    const { name } = nameUnlessPlain(to.id, to.name);
    draft.asOneStep(`Rename ${nameOf(from)}`, () => {
      if (inner)
        onchange({ ...value, [from]: patched<{ name?: string }>(inner, { name }) as Inner });
      if (to.id !== from) draft.apply(renameInner(draft.world, refTo(from), to.id), 'Rename');
    });
  }
</script>

<Cards
  {noun}
  {items}
  title={({ id }) => nameOf(id)}
  about={({ inner }) => about(inner)}
  onchange={replaceAll}
  ondelete={({ id }, go) => (deleting = { id, go })}
  onrename={({ id }) => (renaming = id)}
>
  {#snippet form({ id, inner }, set)}
    {@render fields(inner, (next) => set({ inner: next }), refTo(id))}
  {/snippet}
</Cards>
<AddNamed {noun} {example} onadd={add} />

{#if renaming !== undefined}
  {const from = $derived(renaming)}
  <NameAndId
    from={{ id: from, name: nameOf(from) }}
    hint="Everything that uses it is rewritten."
    idOf={(name) =>
      keyFor(
        name,
        Object.keys(value).filter((id) => id !== from),
      )}
    faultOf={(id) => innerFault(draft.world, refTo(from), id)}
    onrename={(to) => rename(from, to)}
    onclose={() => (renaming = undefined)}
  />
{/if}
{#if deleting}
  {const { id, go } = $derived(deleting)}
  <DeleteDialog
    {draft}
    part={refTo(id)}
    name={nameOf(id)}
    ondelete={go}
    onclose={() => (deleting = undefined)}
  />
{/if}
