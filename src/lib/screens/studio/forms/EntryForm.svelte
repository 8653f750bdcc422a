<script lang="ts">
  import type { Entry } from '$lib/engine/world/types';
  import { counted } from '$lib/ui/format';
  import ConditionField from '../fields/ConditionField.svelte';
  import KnownTo from '../fields/KnownTo.svelte';
  import TextsField from '../fields/TextsField.svelte';
  import WordsField from '../fields/WordsField.svelte';
  import { sectionOf, tokensOf } from '../parts/sections';
  import type { FormProps, Specs } from '../fields/form';
  import SpecFields from '../fields/SpecFields.svelte';
  import { ENABLED, ENTRY_MATCHING, ENTRY_PLACE, ENTRY_TIMING, groupSpec } from '../fields/specs';
  import { setPlace } from '../fields/here';
  import EachFold from './EachFold.svelte';
  import TrySentence from './TrySentence.svelte';

  const SENT = {
    'Always on': 'Sent every turn. Give it keys or a condition to send it only when it matters.',
    Keyed: 'Sent when a key comes up in the story.',
    Conditional: 'Sent while its condition is true.',
    Examples: 'Sent as an example of how the story should sound.',
    'Post instructions': 'Sent last, where the model heeds it most.',
  };
  const { draft, item, change }: FormProps<Entry> = $props();
  const specs: Specs<Entry> = $derived({
    section: {
      is: 'select',
      label: 'Section',
      usual: 'lore',
      options: { lore: 'Lore', example: 'Example dialogue', post: 'Post instructions' },
    },
    ...((draft.world.groups ?? item.group) && { group: groupSpec(draft.world) }),
  });
  setPlace(
    () => undefined,
    () => ({ each: item.each }),
  );
</script>

<WordsField
  label="Text"
  hint="About {counted(tokensOf(item), 'token')}. {SENT[sectionOf(item)]}"
  rows={6}
  value={item.text}
  onchange={(text = '') => change({ text })}
/>
<TextsField
  label="Keys"
  placeholder="cellar, trapdoor"
  hint="Words that bring it in. Any one will do."
  value={item.keys}
  onchange={(keys) => change({ keys })}
/>
<ConditionField
  label="Only while"
  world={draft.world}
  value={item.if}
  onchange={(next) => change({ if: next })}
/>
<SpecFields {item} {specs} {change} />
<KnownTo world={draft.world} value={item.knownTo} onchange={(knownTo) => change({ knownTo })} />
{#if item.keys?.length}<TrySentence {draft} />{/if}
<EachFold
  world={draft.world}
  hint={'The text is repeated for each row, which it reads as {{it.id}}.'}
  value={item.each}
  onchange={(each) => change({ each })}
/>
<SpecFields fold="How keys match" {item} specs={ENTRY_MATCHING} {change} />
<SpecFields fold="Place in the prompt" {item} specs={ENTRY_PLACE} {change} />
<SpecFields
  fold="Timing and chance"
  {item}
  specs={{ enabled: ENABLED, ...ENTRY_TIMING }}
  {change}
/>
