<script lang="ts">
  import type { Member } from '$lib/engine/world/types';
  import ConditionField from '../fields/ConditionField.svelte';
  import type { FormProps, Specs } from '../fields/form';
  import MediaField from '../fields/MediaField.svelte';
  import SpecFields from '../fields/SpecFields.svelte';

  const TEXTS: Specs<Member> = {
    text: {
      is: 'words',
      rows: 4,
      label: 'What anyone can see',
      hint: 'Looks, manner and standing. The narrator and the rest of the cast read it too.',
    },
    knows: {
      is: 'words',
      rows: 4,
      label: 'What they alone know',
      hint: 'Sent only when they answer. Not even the narrator reads it.',
    },
  };
  const NAMES: Specs<Member> = {
    aliases: {
      is: 'texts',
      label: 'Also answers to',
      placeholder: 'cook, Mrs Hale',
      hint: 'Besides their name and each word of it.',
    },
    voice: {
      is: 'texts',
      label: 'Voice',
      placeholder: 'low, slow',
      hint: 'For reading aloud: low, high, slow, fast, or the name of a voice that a device may have.',
    },
  };
  const { draft, item, change }: FormProps<Member> = $props();
</script>

<SpecFields {item} specs={TEXTS} {change} />
<ConditionField
  label="Present only while"
  world={draft.world}
  value={item.present}
  onchange={(present) => change({ present })}
/>
<MediaField label="Picture" value={item.picture} onchange={(picture) => change({ picture })} />
<SpecFields {item} specs={NAMES} {change} />
