<!-- Choose, then add: a menu that acted at once would fire at every arrow key. -->
<script lang="ts" generics="Id extends string">
  import Plus from '@lucide/svelte/icons/plus';

  interface Props {
    label: string;
    options: Partial<Record<Id, string>>;
    onadd: (id: Id) => void;
  }
  const { label, options, onadd }: Props = $props();
  const ids = $derived(Object.keys(options) as Id[]);
  let picked = $state<Id>();
  const chosen = $derived(ids.find((id) => id === picked) ?? ids[0]);
</script>

<div class="row">
  <select class="grow" aria-label={label} bind:value={() => chosen, (id) => (picked = id)}>
    {#each ids as id (id)}<option value={id}>{options[id]}</option>{/each}
  </select>
  <button class="button" onclick={() => chosen !== undefined && onadd(chosen)}>
    <Plus aria-hidden="true" />{label}
  </button>
</div>
