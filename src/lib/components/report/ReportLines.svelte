<script lang="ts">
  import { describeLine, type ReportLine } from '$lib/formats/common/report';

  const NAMES_SHOWN = 6;

  const { title, lines }: { title: string; lines: ReportLine[] } = $props();
</script>

{#if lines.length}
  <div class="small">
    <p class="eyebrow">{title}</p>
    <ul class="bare-list">
      {#each lines as line (line)}
        <li>
          {#if line.names.length > NAMES_SHOWN}
            <details>
              <summary>{line.what} ({line.names.length.toLocaleString('en')})</summary>
              <p class="muted">{line.names.join(', ')}</p>
            </details>
          {:else}
            {describeLine(line)}
          {/if}
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  li {
    margin-top: var(--space-1);
    overflow-wrap: anywhere;
  }
  summary {
    padding-block: 2px;
    color: inherit;
    font-weight: inherit;
  }
</style>
