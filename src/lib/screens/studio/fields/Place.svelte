<!-- Tells apart fields that share a label, so that each keeps its own unfinished text. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { setPlace } from './typed.svelte';

  const { name, children }: { name: string; children: Snippet } = $props();
  setPlace(() => name);
</script>

{@render children()}
