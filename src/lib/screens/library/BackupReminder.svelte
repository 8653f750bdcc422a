<script lang="ts">
  import { putOffAt, turnsAtRisk, turnsPlayed } from '$lib/library/backup/status';
  import Callout from '$lib/ui/Callout.svelte';
  import { counted } from '$lib/ui/format';
  import { live } from '$lib/components/live';

  const atRisk = live(turnsAtRisk);
</script>

{#if atRisk.current}
  <Callout style="warning">
    You have played {counted(atRisk.current, 'turn')} that no backup holds. A browser can clear its storage.
    {#snippet actions()}
      <button class="button small quiet" onclick={async () => putOffAt.set(await turnsPlayed())}>
        Later
      </button>
      <a class="button small" href="#/settings/storage">Back up</a>
    {/snippet}
  </Callout>
{/if}
