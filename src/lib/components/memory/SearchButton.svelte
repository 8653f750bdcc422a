<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import IconButton from '$lib/ui/IconButton.svelte';
  import type { Play } from '../play/play.svelte';
  import { readerOf } from './reader.svelte';

  const { play }: { play: Play } = $props();
</script>

<IconButton
  icon={Search}
  label="Search the story"
  onclick={() => (readerOf(play).search = { query: '' })}
/>
