<!-- What fills the screen under the app's own bar. -->
<script lang="ts">
  import type { Play } from './play.svelte';
  import Stage from './Stage.svelte';

  const { play }: { play: Play } = $props();
</script>

<Stage {play} />
