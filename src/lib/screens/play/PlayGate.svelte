<!-- Opens a story. A world's code waits for the player's word, once for each world. -->
<script lang="ts">
  import CodeWelcome from '$lib/components/world-code/CodeWelcome.svelte';
  import { codeAccepted, hasPersonaDetails } from '$lib/components/world-code/settings';
  import { hasCode } from '$lib/engine/world/has-code';
  import { hostOf } from '$lib/engine/world/joined';
  import { loadOpenedStory, type OpenedStory } from '$lib/library/stories/opened';
  import Failure from '$lib/ui/Failure.svelte';
  import { openPlay } from './open-play';
  import Opening from './Opening.svelte';
  import PlayScreen from './PlayScreen.svelte';

  const { id }: { id: string } = $props();
  let asking = $state.raw<{ opened: OpenedStory; done: () => void }>();

  async function open(): ReturnType<typeof openPlay> {
    const opened = await loadOpenedStory(id);
    if (!hasCode(hostOf(opened.world)) || (await codeAccepted(opened.story.worldId).get()))
      return openPlay(opened);
    await new Promise<void>((done) => (asking = { opened, done }));
    asking = undefined;
    // Another tab may have played on in the meantime.
    return open();
  }
</script>

{#await open()}
  {#if asking}
    <CodeWelcome
      worldId={asking.opened.story.worldId}
      name={asking.opened.world.name}
      hasDetails={hasPersonaDetails(asking.opened.persona)}
      ondone={asking.done}
    />
  {:else}
    <Opening />
  {/if}
{:then opened}
  <PlayScreen {...opened} />
{:catch error}
  <Failure title="The story could not open" {error} />
{/await}
