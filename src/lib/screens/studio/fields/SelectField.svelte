<script lang="ts" generics="Id extends string">
  import Field from '$lib/ui/Field.svelte';

  interface Props {
    label: string;
    hint?: string;
    /** Each choice's words, by id. */
    options: Partial<Record<Id, string>>;
    value: Id | undefined;
    onchange: (value: Id | undefined) => void;
    /** The words for choosing nothing. */
    none?: string;
    /** The choice that an absent value means. Choosing it reports `undefined`. */
    usual?: Id;
  }
  const { label, hint, options, value, onchange, none, usual }: Props = $props();
  const chosen = $derived(value ?? usual ?? '');

  function choose(id: string): void {
    onchange(id === '' || id === usual ? undefined : (id as Id));
  }
</script>

<Field {label} {hint}>
  {#snippet children(control)}
    <select {...control} bind:value={() => chosen, choose}>
      {#if none || !chosen}<option value="" disabled={!none}>{none ?? 'Choose…'}</option>{/if}
      {#each Object.entries(options) as [id, words] (id)}<option value={id}>{words}</option>{/each}
      {#if chosen && !Object.hasOwn(options, chosen)}<option value={chosen}>{chosen}</option>{/if}
    </select>
  {/snippet}
</Field>
