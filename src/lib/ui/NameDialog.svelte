<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from './Dialog.svelte';
  import TextField from './TextField.svelte';

  interface Props {
    title: string;
    name: string;
    onsave: (name: string) => unknown;
    onclose: () => void;
  }
  const { title, name, onsave, onclose }: Props = $props();
  let typed = $state(untrack(() => name));

  function save(event: SubmitEvent): void {
    event.preventDefault();
    onsave(typed.trim());
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <form class="stack" onsubmit={save}>
    <TextField label="Name" bind:value={typed} autofocus />
    <div class="row end"><button class="button primary" disabled={!typed.trim()}>Save</button></div>
  </form>
</Dialog>
