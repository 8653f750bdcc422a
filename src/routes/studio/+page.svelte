<script lang="ts">
  import NewWorld from '$lib/features/studio/NewWorld.svelte';
</script>

<NewWorld />
