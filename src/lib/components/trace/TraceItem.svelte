<script lang="ts">
  interface Props {
    name: string;
    value?: string;
    note?: string;
    /** Longer text, set apart. */
    quote?: string;
  }
  const { name, value, note, quote }: Props = $props();
</script>

<li class="small">
  <div class="line">
    <span class="name">{name}</span>
    {#if value}<span class="value">{value}</span>{/if}
  </div>
  {#if note}<p class="muted">{note}</p>{/if}
  {#if quote}<pre>{quote}</pre>{/if}
</li>

<style>
  li {
    overflow-wrap: anywhere;
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: var(--space-3);
  }
  .name {
    font-weight: 560;
  }
  .value {
    font-variant-numeric: tabular-nums;
  }
  p {
    font-size: var(--text-xs);
  }
  pre {
    margin-top: var(--space-1);
    padding: var(--space-2);
    border-radius: 0.4rem;
    background: var(--sunken);
    font-size: var(--text-xs);
  }
</style>
