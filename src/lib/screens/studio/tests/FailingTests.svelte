<!-- Tells of a test that an edit has broken, while the list of tests is out of sight. -->
<script lang="ts">
  import Callout from '$lib/ui/Callout.svelte';
  import type { WorldDraft } from '../draft/draft.svelte';
  import { testResults } from './results.svelte';

  const { draft }: { draft: WorldDraft } = $props();
  const results = testResults(() => draft);
  const failing = $derived(
    (results.current?.tests ?? []).flatMap(({ name, failures }, index) =>
      failures.length ? { name, id: String(index) } : [],
    ),
  );
</script>

{#if failing[0]}
  {const { name, id } = $derived(failing[0])}
  <Callout style="danger" alert>
    {failing.length > 1 ? `${failing.length} tests fail.` : `The test “${name}” fails.`}
    <button onclick={() => draft.open({ kind: 'test', id })}>See why</button>
  </Callout>
{/if}

<style>
  button {
    padding: 0;
    border: 0;
    background: none;
    font-weight: 560;
    text-decoration: underline;
  }
</style>
