<!-- A screen that could not open. -->
<script lang="ts">
  import Callout from './Callout.svelte';
  import Page from './Page.svelte';

  const {
    title,
    error,
    reload = false,
  }: { title: string; error: unknown; reload?: boolean } = $props();
</script>

<Page {title} narrow>
  <h1>{title}</h1>
  <Callout style="danger" alert>{error instanceof Error ? error.message : String(error)}</Callout>
  <div>
    {#if reload}<button class="button" onclick={() => location.reload()}>Reload</button>{:else}<a
        class="button"
        href="#/"
      >
        Back to the library
      </a>{/if}
  </div>
</Page>
