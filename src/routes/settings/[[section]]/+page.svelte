<script lang="ts">
  import { page } from '$app/state';
  import Settings from '$lib/screens/settings/Settings.svelte';
</script>

<Settings section={page.params.section} />
