<script lang="ts">
  import { patched } from '$lib/authoring/edit/fields';
  import type { Items } from '$lib/authoring/edit/items';
  import type { Variable } from '$lib/engine/world/types';
  import type { FormProps, Specs } from '../fields/form';
  import KnownTo from '../fields/KnownTo.svelte';
  import SpecFields from '../fields/SpecFields.svelte';
  import { ENABLED, groupSpec } from '../fields/specs';
  import FieldForm from './FieldForm.svelte';

  const { draft, item, replace }: FormProps<Items['variable']> = $props();
  const specs: Specs<Variable> = $derived({
    keep: {
      is: 'flag',
      label: 'Carried into the next story',
      hint: 'For achievements and endings found. The world’s page shows it.',
    },
    enabled: ENABLED,
    group: groupSpec(draft.world),
  });
</script>

<FieldForm
  world={draft.world}
  field={item}
  at={{ kind: 'variable', id: item.id, keys: [] }}
  replace={(next) => replace({ ...next, id: item.id })}
  moreSet={[...Object.keys(specs), 'knownTo'].filter((key) => key in item).length}
>
  {#snippet more()}
    <SpecFields {item} {specs} change={(changes) => replace(patched<typeof item>(item, changes))} />
    <KnownTo
      world={draft.world}
      value={item.knownTo}
      onchange={(knownTo) => replace(patched<typeof item>(item, { knownTo }))}
    />
  {/snippet}
</FieldForm>
