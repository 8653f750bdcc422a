<!-- Tells apart fields that share a label, and gives those inside it more names to read. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { setPlace } from './here';
  import type { LocalNames } from './terms';

  const { name, locals, children }: { name?: string; locals?: LocalNames; children: Snippet } =
    $props();
  setPlace(
    () => name,
    () => locals,
  );
</script>

{@render children()}
