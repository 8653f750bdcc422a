<script lang="ts">
  import { page } from '$app/state';
  import Settings from '$lib/features/settings/Settings.svelte';
</script>

<Settings section={page.params.section} />
