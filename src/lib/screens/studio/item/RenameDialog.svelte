<script lang="ts">
  import { untrack } from 'svelte';
  import { idFault, idFor, itemName, type Item, type Kind } from '$lib/authoring/edit/items';
  import { renameItem } from '$lib/authoring/edit/rename';
  import Dialog from '$lib/ui/Dialog.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import type { Draft } from '../draft/draft.svelte';
  import { textAcrossRename } from '$lib/formats/yaml/world-text';

  interface Props {
    draft: Draft;
    kind: Kind;
    item: Item;
    onclose: () => void;
  }
  const { draft, kind, item, onclose }: Props = $props();
  let name = $state(untrack(() => itemName(item)));
  let typedId = $state<string>();
  // Only a variable's id follows its name: the model reads it, and stories can follow the change.
  const follows = $derived(kind === 'variable' && name.trim() && name !== itemName(item));
  const id = $derived(typedId ?? (follows ? idFor(draft.world, kind, name, item.id) : item.id));
  const error = $derived(idFault(draft.world, kind, id.trim(), item.id));
  const hint = $derived(
    kind === 'variable'
      ? 'Everything that uses it is rewritten, and stories keep their values. Check custom code yourself.'
      : `If you change it, everything that uses it is rewritten, but stories in progress see a new ${kind}.`,
  );

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    const [from, to] = [item.id, { id: id.trim(), name: name.trim() }];
    const [world, label] = [renameItem(draft.world, kind, from, to), `Rename ${itemName(item)}`];
    onclose();
    // A variable remembers its old id, so its comments can be found later.
    const losesId = kind !== 'variable' && to.id !== from;
    draft.apply(
      world,
      label,
      losesId ? textAcrossRename(draft.world, world, draft.source) : draft.source,
    );
    draft.open({ kind, id: to.id });
  }
</script>

<Dialog title="Rename {itemName(item)}" {onclose}>
  <form class="stack" onsubmit={rename}>
    <TextField label="Name" autocomplete="off" autofocus bind:value={name} />
    <TextField
      label="Id"
      {hint}
      {error}
      autocomplete="off"
      autocapitalize="off"
      bind:value={() => id, (text) => (typedId = text)}
    />
    <div class="row end">
      <button class="button primary" disabled={!name.trim() || Boolean(error)}>Rename</button>
    </div>
  </form>
</Dialog>
