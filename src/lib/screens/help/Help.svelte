<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Empty from '$lib/ui/Empty.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { helpLink } from '$lib/components/links';
  import { CONTENTS, readPage } from './manual';
  import ManualPage from './ManualPage.svelte';

  const { page, section }: { page?: string; section?: string } = $props();
  const title = $derived(CONTENTS.find((listed) => listed.page === page)?.title ?? 'Help');
</script>

<Page {title} narrow>
  {#if page}
    <p>
      <a class="button quiet back" href={helpLink()}><ArrowLeft aria-hidden="true" />All help</a>
    </p>
    {#await readPage(page) then markdown}
      <ManualPage {page} {markdown} {section} />
    {:catch error}
      <h1>Help</h1>
      <Empty title="This page cannot be shown" text={error.message} />
    {/await}
  {:else}
    <h1>Help</h1>
    <ul class="bare-list">
      {#each CONTENTS as { page, title, about } (page)}
        <li>
          <a class="card" href={helpLink(page)}>
            <h2>{title}</h2>
            <p class="muted small">{about}</p>
          </a>
        </li>
      {/each}
    </ul>
  {/if}
</Page>

<style>
  .back {
    margin: -1rem calc(-1 * var(--space-3));
  }
  ul {
    display: grid;
    gap: var(--space-3);
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
  }
  .card {
    display: grid;
    align-content: start;
    gap: var(--space-1);
    height: 100%;
    color: inherit;
    text-decoration: none;
  }
  .card:hover {
    border-color: var(--line-strong);
  }
  h2 {
    font-size: 1.08rem;
  }
</style>
