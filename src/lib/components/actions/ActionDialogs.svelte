<script lang="ts">
  import { actionName } from '$lib/engine/behaviors/actions';
  import { isReply, isTurn } from '$lib/engine/story/node';
  import type { Attempt } from '$lib/engine/story/ruling';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { Play } from '../play/play.svelte';
  import ParamsForm from './ParamsForm.svelte';
  import { pressingOf, pressNow } from './press.svelte';
  import RereadDialog from './RereadDialog.svelte';

  const { play }: { play: Play } = $props();
  const pressing = $derived(pressingOf(play));
  const reply = $derived(play.path.filter(isReply).findLast(isTurn));

  function run({ params }: Attempt): void {
    const { waiting } = pressing;
    pressing.waiting = undefined;
    void pressNow(play, { ...waiting, params });
  }
</script>

{#if pressing.waiting}
  {const { action, params } = $derived(pressing.waiting)}
  <Dialog title={actionName(play.world, action)} onclose={() => (pressing.waiting = undefined)}>
    <ParamsForm world={play.world} before={play.state} attempt={{ action, params }} ondone={run} />
  </Dialog>
{:else if pressing.isRereading && reply}
  <RereadDialog {play} node={reply} onclose={() => (pressing.isRereading = false)} />
{/if}
