<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronsDown from '@lucide/svelte/icons/chevrons-up-down';
  import ChevronsUp from '@lucide/svelte/icons/chevrons-down-up';
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import Feather from '@lucide/svelte/icons/feather';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Question from '@lucide/svelte/icons/message-circle-question-mark';
  import Plus from '@lucide/svelte/icons/plus';
  import StickyNote from '@lucide/svelte/icons/sticky-note';
  import type { LucideIcon } from '@lucide/svelte';
  import Menu, { type MenuItem } from '$lib/ui/Menu.svelte';
  import { toast } from '$lib/ui/toasts.svelte';
  import type { Play } from '../play/play.svelte';
  import { steeringOf } from './steering.svelte';

  const { play }: { play: Play } = $props();
  const steering = $derived(steeringOf(play));

  function length(wish: 'short' | 'long', label: string, icon: LucideIcon): MenuItem {
    const isOn = play.story.replyLength === wish;
    return {
      label: isOn ? `${label}: on` : label,
      icon: isOn ? Check : icon,
      run() {
        void play.session.change({ replyLength: isOn ? undefined : wish });
        const told = isOn
          ? 'The narrator chooses the length again.'
          : `The narrator is asked for ${wish} replies.`;
        toast(told, { topic: 'length' });
      },
    };
  }
</script>

<Menu
  label="Tools"
  icon={Plus}
  disabled={!play.isIdle}
  items={[
    { label: 'Ask the narrator', icon: Question, run: () => (steering.open = 'ask') },
    { label: 'Suggestions', icon: Lightbulb, run: () => play.suggest() },
    { label: 'Write for me', icon: Feather, run: () => play.writeForMe() },
    { label: 'Go on', icon: FastForward, run: () => play.goOn() },
    { label: 'Author’s note', icon: StickyNote, run: () => (steering.open = 'note') },
    length('short', 'Short replies', ChevronsUp),
    length('long', 'Long replies', ChevronsDown),
  ]}
/>
