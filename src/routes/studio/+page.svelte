<script lang="ts">
  import NewWorld from '$lib/screens/studio/NewWorld.svelte';
</script>

<NewWorld />
