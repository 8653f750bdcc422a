<!-- For the app's own bar, which no world can cover. -->
<script lang="ts">
  import Code from '@lucide/svelte/icons/code-xml';
  import { hasCode } from '$lib/engine/world/has-code';
  import Dialog from '$lib/ui/Dialog.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import { helpLink } from '../links';
  import { live } from '../live';
  import type { Play } from '../play/play.svelte';
  import { codeStateOf } from './code-state.svelte';
  import { modelAllowed, PERSONA_HINT, personaShared, SANDBOX_NOTICE } from './settings';

  const { play }: { play: Play } = $props();
  const permission = $derived(modelAllowed(play.story.worldId));
  const isAllowed = $derived(live(permission.get));
  const sharing = $derived(personaShared(play.story.worldId));
  const isShared = $derived(live(sharing.get));
  let isOpen = $state(false);
</script>

{#if hasCode(play.world)}
  <IconButton icon={Code} label="World code" onclick={() => (isOpen = true)} />
{/if}
{#if isOpen}
  {const code = $derived(codeStateOf(play))}
  <Dialog title="World code" onclose={() => (isOpen = false)}>
    <Switch
      label="Run this world’s code"
      hint="With it off, you play on the standard screen, and code behaviors do not run."
      checked={!code.off}
      onchange={(isOn) => (isOn ? code.switchOn() : code.switchOff('player'))}
    />
    <Switch
      label="Let it call your model"
      hint="Its calls count in the story’s cost. With this off, it has to ask."
      checked={isAllowed.current ?? false}
      onchange={permission.set}
    />
    <Switch
      label="Share your whole persona"
      hint={PERSONA_HINT}
      checked={isShared.current ?? false}
      onchange={sharing.set}
    />
    <p class="muted small">
      {SANDBOX_NOTICE} <a href={helpLink('custom-ui', 'the-sandbox')}>More about the sandbox</a>
    </p>
    {#snippet footer()}
      <!-- A world's own screen need not offer one. -->
      <button
        class="button"
        disabled={!play.isIdle || !play.snapshot.canUndo}
        onclick={() => play.session.undo()}
      >
        Undo the last move
      </button>
    {/snippet}
  </Dialog>
{/if}
