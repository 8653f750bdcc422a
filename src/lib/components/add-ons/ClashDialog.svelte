<script lang="ts">
  import { describeClash } from '$lib/engine/add-ons/clashes';
  import type { AddOn } from '$lib/engine/world/joined';
  import Dialog from '$lib/ui/Dialog.svelte';

  interface Props {
    clashing: AddOn[];
    onshare: () => void;
    onclose: () => void;
  }
  const { clashing, onshare, onclose }: Props = $props();
  const clashes = $derived(clashing.flatMap((it) => it.clashes));
  const canShare = $derived(clashes.every((it) => it.canShare));
  const them = $derived(clashes.length > 1 ? 'these' : 'it');
</script>

<Dialog title="{clashing.map(({ name }) => name).join(' and ')} would clash" {onclose}>
  <ul class="small">
    {#each clashes as clash, i (i)}<li>{describeClash(clash)}</li>{/each}
  </ul>
  <p class="muted small">
    {#if canShare}
      You can share {them}: what is already there then serves both, with its own value and rules. To
      keep them apart, rename one in Studio first.
    {:else}
      Different sorts of value cannot be shared. Rename one of them in Studio, and it can join.
    {/if}
  </p>
  {#snippet footer()}
    <button class="button" onclick={onclose}>Leave it out</button>
    {#if canShare}<button class="button primary" onclick={onshare}>Share and join</button>{/if}
  {/snippet}
</Dialog>

<style>
  ul {
    margin: 0;
    padding-left: 1.2em;
    overflow-wrap: anywhere;
  }
</style>
