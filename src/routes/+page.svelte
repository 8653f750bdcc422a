<script lang="ts">
  import Library from '$lib/features/library/Library.svelte';
</script>

<Library />
