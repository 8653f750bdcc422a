<!-- A panel, fetched when first shown. If it fails, the rest of Studio goes on. -->
<script lang="ts">
  import { errorMessage } from '$lib/base/text';
  import Callout from '$lib/ui/Callout.svelte';
  import type { WorldDraft } from './draft/draft.svelte';
  import { setPlace } from './fields/here';
  import type { StudioPanel } from './outline/panels';

  const { draft, panel }: { draft: WorldDraft; panel: StudioPanel } = $props();
  setPlace(() => panel.name);
</script>

{#await panel.load() then { default: Loaded }}
  <svelte:boundary onerror={(error) => reportError(error)}>
    <Loaded {draft} />
    {#snippet failed(error, retry)}
      <Callout style="danger" alert>
        {panel.name} stopped: {errorMessage(error)} Your world is saved.
        {#snippet actions()}<button class="button small" onclick={retry}>
            Try again
          </button>{/snippet}
      </Callout>
    {/snippet}
  </svelte:boundary>
{:catch}
  <Callout style="danger" alert>
    {panel.name} could not be fetched. Check that you are online, then reload.
  </Callout>
{/await}
