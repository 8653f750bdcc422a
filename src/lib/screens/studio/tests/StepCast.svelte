<!-- Who answers a test's turn, and who answers after them. -->
<script lang="ts">
  import { dropIfEmpty } from '$lib/authoring/edit/fields';
  import { NARRATOR } from '$lib/engine/state/cast';
  import type { ScriptStep, World } from '$lib/engine/world/types';
  import ChecksField from '../fields/ChecksField.svelte';
  import { namesById, type Specs } from '../fields/form';
  import SpecFields from '../fields/SpecFields.svelte';
  import WordsField from '../fields/WordsField.svelte';

  type Said = Extract<ScriptStep, { say: string }>;
  const { world, step, edit }: { world: World; step: Said; edit: (changes: object) => void } =
    $props();
  const { also = [] } = $derived(step);
  const options: Record<string, string> = $derived({
    [NARRATOR]: 'The narrator',
    ...namesById(world.cast),
  });
  const specs: Specs<Said> = $derived({
    speaker: { is: 'select', label: 'Who answers', none: 'Whoever is addressed', options },
    whisper: { is: 'flag', label: 'A whisper', hint: 'No one else witnesses it.' },
  });

  function choose(ids: string[] = []): void {
    const answer = (speaker: string): object =>
      also.find((it) => it.speaker === speaker) ?? { speaker, reply: 'So.' };
    edit({ also: dropIfEmpty(ids.map(answer)) });
  }
</script>

<SpecFields fold="The cast" item={step} {specs} change={edit} alsoSet={also.length}>
  <ChecksField
    label="Who answers afterwards"
    {options}
    value={also.map(({ speaker }) => speaker)}
    onchange={choose}
  />
  {#each also as { speaker, reply }, i (i)}
    <WordsField
      label="{options[speaker] ?? speaker} replies"
      rows={2}
      value={reply}
      onchange={(reply) => edit({ also: also.with(i, { speaker, reply }) })}
    />
  {/each}
</SpecFields>
