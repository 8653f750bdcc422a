<script lang="ts">
  import { untrack } from 'svelte';
  import { patched } from '$lib/authoring/edit/fields';
  import { errorMessage } from '$lib/base/text';
  import RewriteForm from '$lib/components/rewrites/RewriteForm.svelte';
  import { worldSchema } from '$lib/engine/world/schema/world';
  import type { Rewrite } from '$lib/engine/world/types';
  import Callout from '$lib/ui/Callout.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';

  interface Props {
    rewrite: Rewrite;
    onsave: (rewrite: Rewrite) => Promise<unknown>;
    onclose: () => void;
  }
  const { rewrite, onsave, onclose }: Props = $props();
  const world = worldSchema.parse({ taleloom: 1, name: 'Narrator' });
  let edited = $state.raw(untrack(() => rewrite));
  let failure = $state('');

  function save(): void {
    onsave(edited).then(onclose, (cause: unknown) => (failure = errorMessage(cause)));
  }
</script>

<Dialog title={rewrite.find ? 'Edit rewrite' : 'New rewrite'} {onclose}>
  <RewriteForm
    rewrite={edited}
    set={(changes) => (edited = patched(edited, changes))}
    {world}
    worldId={world.id}
  />
  {#if failure}<Callout style="danger" alert>{failure}</Callout>{/if}
  {#snippet footer()}
    <button class="button primary" disabled={!edited.find} onclick={save}>Save</button>
  {/snippet}
</Dialog>
