<!-- Asks for a new name and id. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import TextField from '$lib/ui/TextField.svelte';

  interface Named {
    id: string;
    name: string;
  }
  interface Props {
    from: Named;
    hint: string;
    /** Given, the id follows the name until it is typed in itself. */
    idOf?: (name: string) => string;
    faultOf: (id: string) => string | undefined;
    onrename: (to: Named) => void;
    onclose: () => void;
  }

  const { from, hint, idOf, faultOf, onrename, onclose }: Props = $props();
  let name = $state(untrack(() => from.name));
  let typedId = $state<string>();
  const id = $derived(
    typedId ?? (idOf && name.trim() && name !== from.name ? idOf(name) : from.id),
  );
  const error = $derived(id.trim() === from.id ? undefined : faultOf(id.trim()));

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    onrename({ id: id.trim(), name: name.trim() });
    onclose();
  }
</script>

<Dialog title="Rename {from.name}" {onclose}>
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
