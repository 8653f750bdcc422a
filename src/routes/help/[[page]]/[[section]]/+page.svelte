<script lang="ts">
  import { page } from '$app/state';
  import Help from '$lib/screens/help/Help.svelte';
</script>

<Help page={page.params.page} section={page.params.section} />
