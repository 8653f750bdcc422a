<!-- The creator stands in for the referee. -->
<script lang="ts">
  import type { Attempt } from '$lib/engine/story/ruling';
  import type { World } from '$lib/engine/world/types';
  import AttemptsField from '../fields/AttemptsField.svelte';

  const { world, onread }: { world: World; onread: (attempts: Attempt[]) => void } = $props();
  let attempts = $state.raw<Attempt[]>([]);

  function submit(event: Event): void {
    event.preventDefault();
    onread(attempts);
  }
</script>

<form class="stack" onsubmit={submit} {@attach (form) => form.querySelector('select')?.focus()}>
  <AttemptsField {world} value={attempts} onchange={(next) => (attempts = next)} />
  <div class="row end"><button class="button primary">Go on</button></div>
</form>

<style>
  form {
    --gap: var(--space-2);
    flex: none;
    max-height: 60%;
    padding: 0 var(--space-3) var(--space-2);
    overflow-y: auto;
  }
</style>
