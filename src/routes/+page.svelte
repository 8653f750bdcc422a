<script lang="ts">
  import Library from '$lib/screens/library/Library.svelte';
</script>

<Library />
