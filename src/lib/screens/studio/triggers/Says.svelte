<script lang="ts">
  import { KEY_OPTIONS } from '../fields/specs';
  import SpecFields from '../fields/SpecFields.svelte';
  import TextsField from '../fields/TextsField.svelte';
  import type { TriggerProps } from './props';

  const { when, change }: TriggerProps<'playerSays' | 'replySays'> = $props();
</script>

<TextsField
  label="Any of these words"
  hint="With none, any message will do."
  value={'playerSays' in when ? when.playerSays : when.replySays}
  onchange={(keys = []) =>
    change('playerSays' in when ? { playerSays: keys } : { replySays: keys })}
/>
<SpecFields fold="How words match" item={when} specs={KEY_OPTIONS} {change} />
