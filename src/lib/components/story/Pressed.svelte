<!-- A button's ruling, under the words that it sent. -->
<script lang="ts">
  import type { StoryNode } from '$lib/engine/story/node';
  import Menu from '$lib/ui/Menu.svelte';
  import Rulings from '../actions/Rulings.svelte';
  import type { Play } from '../play/play.svelte';
  import Branches from './Branches.svelte';
  import { turnMenu } from './message-menu';

  const { play, node }: { play: Play; node: StoryNode } = $props();
</script>

<Rulings world={play.world} rulings={node.trace.rulings ?? []}>
  <Branches {play} {node} />
  <Menu label="This press" small disabled={!play.isIdle} items={turnMenu(play, node)} />
</Rulings>
