<script lang="ts">
  import { untrack } from 'svelte';
  import type { CustomUi } from '$lib/engine/world/types';
  import Dialog from '$lib/ui/Dialog.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import { whyNotFileName } from './sources';

  interface Props {
    ui: CustomUi;
    /** The file to rename. Without one, a file is added. */
    from?: string;
    onsave: (name: string) => void;
    onclose: () => void;
  }
  const { ui, from, onsave, onclose }: Props = $props();
  let typed = $state(untrack(() => from) ?? '');
  let error = $state<string>();

  function save(event: SubmitEvent): void {
    event.preventDefault();
    error = whyNotFileName(ui, typed.trim());
    if (error) return;
    onsave(typed.trim());
    onclose();
  }
</script>

<Dialog title={from ? `Rename ${from}` : 'Add a file'} {onclose}>
  <form class="stack" onsubmit={save}>
    <TextField
      label="File name"
      hint={from ? 'Imports of the old name will show as errors.' : 'Such as Panel.tsx.'}
      autocapitalize="off"
      autofocus
      {error}
      bind:value={typed}
    />
    <div class="row end"><button class="button primary">{from ? 'Rename' : 'Add'}</button></div>
  </form>
</Dialog>
