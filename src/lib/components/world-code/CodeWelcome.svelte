<!-- Comes before a world's code first runs, and before its story opens. -->
<script lang="ts">
  import Switch from '$lib/ui/Switch.svelte';
  import { CodeState } from './code-state.svelte';
  import { codeAccepted, PERSONA_HINT, personaShared, SANDBOX_NOTICE } from './settings';

  interface Props {
    worldId: string;
    name: string;
    /** Whether the story's persona has more than a name. */
    hasDetails: boolean;
    ondone: () => void;
  }
  const { worldId, name, hasDetails, ondone }: Props = $props();
  let isShared = $state(false);

  async function start(runsCode: boolean): Promise<void> {
    const code = new CodeState(worldId);
    if (runsCode) code.switchOn();
    else code.switchOff('player');
    if (hasDetails) await personaShared(worldId).set(isShared);
    await codeAccepted(worldId).set(true);
    ondone();
  }
</script>

<svelte:head><title>{name} · Taleloom</title></svelte:head>

<main>
  <div class="card stack">
    <h1>{name}</h1>
    <p>{SANDBOX_NOTICE}</p>
    {#if hasDetails}
      <Switch
        label="Share your whole persona"
        hint={PERSONA_HINT}
        checked={isShared}
        onchange={(isOn) => (isShared = isOn)}
      />
    {/if}
    <div class="row end">
      <a class="button quiet" href="#/">Library</a>
      <button class="button" onclick={() => start(false)}>Play without code</button>
      <button class="button primary" onclick={() => start(true)}>Start</button>
    </div>
  </div>
</main>

<style>
  main {
    display: grid;
    place-items: center;
    min-height: 100dvh;
    padding: var(--space-4);
  }
  .card {
    --gap: var(--space-4);
    width: min(32rem, 100%);
  }
  h1 {
    font-size: 1.6rem;
  }
</style>
