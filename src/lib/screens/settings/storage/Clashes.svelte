<script lang="ts">
  import { live } from '$lib/components/live';
  import { settleClash } from '$lib/library/backup/settle-clash';
  import { listClashes } from '$lib/library/backup/list-clashes';

  const clashes = live(listClashes);
</script>

{#if clashes.current?.length}
  <section class="stack" aria-label="Changed in two places">
    <h2>Changed in two places</h2>
    <p class="muted small">Choose the copy to keep. The other is then let go.</p>
    {#each clashes.current as clash (JSON.stringify([clash.table, clash.key, clash.field]))}
      <div class="card stack" role="group" aria-label={clash.title}>
        <h3>{clash.title}</h3>
        <div class="copies">
          {#each clash.texts as text, i (i)}
            <div class="stack copy">
              <p class="eyebrow">{i ? 'The other copy' : 'In use'}</p>
              <textarea readonly rows="4" aria-label={i ? 'The other copy' : 'In use'} value={text}
              ></textarea>
              <button class="button small" onclick={() => settleClash(clash, clash.values[i])}>
                {i ? 'Use this instead' : 'Keep this'}
              </button>
            </div>
          {/each}
        </div>
      </div>
    {/each}
  </section>
{/if}

<style>
  h3 {
    overflow-wrap: anywhere;
  }
  .copies {
    display: grid;
    gap: var(--space-4);
    grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
  }
  .copy {
    --gap: var(--space-2);
  }
  button {
    align-self: start;
    justify-self: start;
  }
</style>
