<script lang="ts">
  import { helpLink } from '$lib/components/links';

  const { section, words }: { section: string; words: string } = $props();
</script>

<p class="small"><a href={helpLink('look-and-sound', section)}>{words}</a></p>
