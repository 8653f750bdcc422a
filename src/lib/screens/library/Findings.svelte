<!-- The endings and achievements found in a world. The rest are only counted. -->
<script lang="ts">
  import { live } from '$lib/components/live';
  import { listFindings } from '$lib/library/worlds/findings';

  const { worldId }: { worldId: string } = $props();
  const findings = $derived.by(() => {
    const id = worldId;
    return live(() => listFindings(id));
  });
</script>

{#if findings.current?.length}
  <div class="findings">
    {#each findings.current as { name, found, left }, i (i)}
      <section class="card stack" aria-label={name}>
        <div class="row">
          <h2 class="grow">{name}</h2>
          {#if left !== undefined}
            <p class="muted small">{found.length} of {found.length + left}</p>
          {/if}
        </div>
        <ul class="row bare-list small">
          {#each found as each, j (j)}<li>{each}</li>{/each}
          {#if left}<li class="left">{left} {found.length ? 'more ' : ''}to find</li>{/if}
        </ul>
      </section>
    {/each}
  </div>
{/if}

<style>
  .findings {
    display: grid;
    gap: var(--space-3);
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
  }
  section {
    align-content: start;
  }
  h2 {
    font-size: 1.2rem;
  }
  li {
    padding: var(--space-1) var(--space-3);
    border: 1px solid var(--accent);
    border-radius: 1rem;
    overflow-wrap: anywhere;
  }
  .left {
    border: 1px dashed var(--line-strong);
    color: var(--muted);
  }
</style>
