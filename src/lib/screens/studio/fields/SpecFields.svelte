<!-- Draws fields from their specs. With a `fold`, they are tucked away under that title. -->
<script lang="ts" generics="T extends object">
  import type { Snippet } from 'svelte';
  import Columns from './Columns.svelte';
  import FlagField from './FlagField.svelte';
  import Fold from './Fold.svelte';
  import type { Topic } from './Help.svelte';
  import IdField from './IdField.svelte';
  import NumberField from './NumberField.svelte';
  import SelectField from './SelectField.svelte';
  import TextsField from './TextsField.svelte';
  import WordsField from './WordsField.svelte';
  import type { Spec, Specs } from './form';

  interface Props {
    item: T;
    specs: Specs<T>;
    change: (changes: Partial<T>) => void;
    fold?: string;
    topic?: Topic;
    /** How many of the fields in `children` are set. */
    alsoSet?: number;
    children?: Snippet;
  }
  const { item, specs, change, fold, topic, alsoSet = 0, children }: Props = $props();
  const all = $derived(Object.entries(specs) as [keyof T & string, Spec][]);
  const count = $derived(all.filter(([key]) => item[key] !== undefined).length + alsoSet);
  const isWide = (spec: Spec): boolean =>
    spec.is === 'flag' || spec.is === 'texts' || 'rows' in spec;
</script>

{#snippet fields()}
  {@render children?.()}
  <Columns least="13rem">
    {#each all as [key, spec] (key)}
      {const value = $derived(item[key] as never)}
      {const onchange = (next: unknown): void => change({ [key]: next } as Partial<T>)}
      <div class={{ wide: isWide(spec) }}>
        {#if spec.is === 'number'}<NumberField {...spec} {value} {onchange} />
        {:else if spec.is === 'flag'}<FlagField {...spec} {value} {onchange} />
        {:else if spec.is === 'words'}<WordsField {...spec} {value} {onchange} />
        {:else if spec.is === 'id'}<IdField {...spec} {value} {onchange} />
        {:else if spec.is === 'texts'}<TextsField {...spec} {value} {onchange} />
        {:else if spec.is === 'select'}<SelectField {...spec} {value} {onchange} />
        {:else}
          <SelectField
            {...spec}
            options={{ true: 'Yes', false: 'No' }}
            value={item[key]?.toString()}
            onchange={(choice) => onchange(choice && choice === 'true')}
          />
        {/if}
      </div>
    {/each}
  </Columns>
{/snippet}

{#if fold}<Fold title={fold} {topic} {count}>{@render fields()}</Fold>{:else}{@render fields()}{/if}

<style>
  .wide {
    grid-column: 1 / -1;
  }
</style>
