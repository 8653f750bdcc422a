<script lang="ts">
  import { goto } from '$app/navigation';
  import { errorMessage } from '$lib/base/text';
  import { readWorldYaml } from '$lib/formats/yaml/world-yaml';
  import Callout from '$lib/ui/Callout.svelte';
  import Page from '$lib/ui/Page.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import { studioLink } from '$lib/components/links';
  import { createNamedWorld } from './create-world';
  import Choices from './fields/Choices.svelte';
  import { TEMPLATES } from './templates/templates';

  let name = $state('');
  let chosen = $state('Blank');
  let busy = $state(false);
  let error = $state<string>();
  const source = $derived(TEMPLATES.find((each) => each.name === chosen)?.source ?? '');
  const world = $derived(readWorldYaml(source).value);

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!world || busy) return;
    busy = true;
    try {
      const id = await createNamedWorld(name.trim() || world.name, { world, source });
      await goto(studioLink(id), { replaceState: true });
    } catch (cause) {
      error = `The world could not be stored. ${errorMessage(cause)}`;
    }
    busy = false;
  }
</script>

<Page title="New world" narrow>
  <h1>New world</h1>
  <form class="stack" style:--gap="var(--space-5)" onsubmit={create}>
    <TextField label="Name" placeholder={world?.name} autocomplete="off" bind:value={name} />
    <Choices
      label="Start from"
      least="16rem"
      options={TEMPLATES.map(({ name: id, about }) => ({ id, name: id, about }))}
      value={chosen}
      onchange={(id) => (chosen = id)}
    />
    {#if error}<Callout style="danger" alert>{error}</Callout>{/if}
    <div><button class="button primary" disabled={busy}>Create world</button></div>
  </form>
</Page>
