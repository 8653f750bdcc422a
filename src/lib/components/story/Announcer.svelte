<!-- Tells a screen reader each finished node, once. The streaming text is not read out. -->
<script lang="ts">
  import { rulingWords } from '$lib/engine/actions/words';
  import { memberName, type StoryNode } from '$lib/engine/story/node';
  import { shownProse } from '../markup/shown';
  import { chipsOf } from '../play/describe';
  import type { Play } from '../play/play.svelte';

  const { play }: { play: Play } = $props();
  /** Long enough to be picked up. Left there, it would be met again when reading the page. */
  const LINGER_MS = 3000;
  let spoken = $state('');
  let timer: ReturnType<typeof setTimeout>;

  async function announce(node: StoryNode): Promise<void> {
    const prose = await shownProse(play.session, node);
    const { notices, ending } = node.trace;
    const changes = node.parent
      ? chipsOf(play.world, node, play).map(
          ({ name, change }) => `${name} ${change.replace('→', 'to')}.`,
        )
      : [];
    spoken = [
      ...(node.trace.rulings ?? []).map(
        (ruling) => `${Object.values(rulingWords(play.world, ruling)).join(', ')}.`,
      ),
      ...(memberName(node) ? [`${memberName(node)}:`] : []),
      prose.replace(/[*_#`]/g, ''),
      ...changes,
      ...notices.map(({ text }) => text),
      ending ? `The end: ${ending.name}` : '',
    ]
      .join(' ')
      .trim();
    clearTimeout(timer);
    timer = setTimeout(() => (spoken = ''), LINGER_MS);
  }

  $effect(() => play.session.on((event) => event.type === 'node' && announce(event.node)));
</script>

<div class="visually-hidden" aria-live="polite" aria-atomic="true">{spoken}</div>
