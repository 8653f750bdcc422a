<script lang="ts">
  import { patched, dropIfEmpty } from '$lib/authoring/edit/fields';
  import type { World } from '$lib/engine/world/types';
  import type { WorldDraft } from '../draft/draft.svelte';
  import MediaField from '../fields/MediaField.svelte';
  import WordsField from '../fields/WordsField.svelte';
  import Fold from '../fields/Fold.svelte';
  import Files from './Files.svelte';
  import NextSteps from './NextSteps.svelte';
  import SpecFields from '../fields/SpecFields.svelte';
  import { WORLD_DETAILS, WORLD_SETTINGS } from '../fields/specs';

  const { draft }: { draft: WorldDraft } = $props();
  const { world } = $derived(draft);
  const settings = $derived(world.settings ?? {});
  const change = (changes: Partial<World>): void =>
    draft.apply(patched(world, changes), 'Edit the world');
</script>

<h2>About this world</h2>
<NextSteps {draft} />
<WordsField label="Name" value={world.name} onchange={(name = '') => change({ name })} />
<WordsField
  label="Description"
  hint="Shown in the library. The model does not see it."
  rows={3}
  value={world.description}
  onchange={(description) => change({ description })}
/>
<MediaField label="Cover" value={world.cover} onchange={(cover) => change({ cover })} />
<Fold title="Files"><Files {draft} /></Fold>
<SpecFields fold="Author, language and tags" item={world} specs={WORLD_DETAILS} {change} />
<SpecFields
  fold="Prompt and engine"
  item={settings}
  specs={WORLD_SETTINGS}
  change={(changes) => change({ settings: dropIfEmpty(patched(settings, changes)) })}
/>
