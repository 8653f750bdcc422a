<script lang="ts">
  import type { Opening } from '$lib/engine/world/types';
  import Explained from '../fields/Explained.svelte';
  import type { FormProps } from '../fields/form';
  import SetFields from '../fields/SetFields.svelte';
  import WordsField from '../fields/WordsField.svelte';

  const { draft, item, change }: FormProps<Opening> = $props();
</script>

<Explained topic="expressions#macros">
  <WordsField
    label="Text"
    hint={'The first thing that the player reads. {{user}} stands for their name.'}
    rows={8}
    value={item.text}
    onchange={(text = '') => change({ text })}
  />
</Explained>
<h3>Starting values</h3>
<p class="muted small">
  Each variable starts as its own form says, unless this opening sets it otherwise.
</p>
<SetFields world={draft.world} value={item.set} onchange={(set) => change({ set })} />
