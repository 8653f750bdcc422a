<script lang="ts">
  import Callout from '$lib/ui/Callout.svelte';
  import { updates } from './updates.svelte';
</script>

{#if updates.isReady && !updates.holds}
  <aside aria-label="Update">
    <Callout>
      A new version is ready. Your story and draft are kept.
      {#snippet actions()}
        <button class="button small quiet" onclick={() => (updates.isReady = false)}>Later</button>
        <button class="button small primary" onclick={() => updates.apply()}>Update</button>
      {/snippet}
    </Callout>
  </aside>
{/if}

<style>
  aside {
    position: fixed;
    z-index: 19;
    top: calc(3.75rem + env(safe-area-inset-top));
    left: 50%;
    width: min(34rem, 100% - 1.5rem);
    translate: -50%;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    box-shadow: var(--shadow);
  }
</style>
