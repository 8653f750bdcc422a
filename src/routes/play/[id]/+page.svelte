<script lang="ts">
  import { page } from '$app/state';
  import PlayGate from '$lib/screens/play/PlayGate.svelte';

  const id = $derived(page.params.id ?? '');
</script>

{#key id}<PlayGate {id} />{/key}
