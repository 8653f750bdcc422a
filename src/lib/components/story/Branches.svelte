<!-- Arrows to the other ways that the story went at this node. -->
<script lang="ts">
  import { isReply, type StoryNode } from '$lib/engine/story/node';
  import type { Play } from '../play/play.svelte';
  import Alternatives from './Alternatives.svelte';
  import { siblingsOf } from './alternative';

  const { play, node }: { play: Play; node: StoryNode } = $props();
  const siblings = $derived(siblingsOf(play, node));
</script>

<Alternatives
  noun={isReply(node) ? 'reply' : 'branch'}
  index={siblings.findIndex(({ id }) => id === node.id)}
  count={siblings.length}
  disabled={!play.isIdle}
  onchoose={(i) => play.session.switchTo((siblings[i] ?? node).id)}
/>
