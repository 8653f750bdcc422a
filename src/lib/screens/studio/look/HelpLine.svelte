<script lang="ts">
  import { helpLink } from '$lib/components/links';

  const { section, words }: { section: string; words: string } = $props();
</script>

<p class="small"><a href={helpLink('widgets-and-audio', section)}>{words}</a></p>
