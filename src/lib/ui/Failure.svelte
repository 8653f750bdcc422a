<!-- A screen that could not open. -->
<script lang="ts">
  import Callout from './Callout.svelte';
  import Page from './Page.svelte';

  const { title, error }: { title: string; error: unknown } = $props();
</script>

<Page {title} narrow>
  <h1>{title}</h1>
  <Callout style="danger" alert>{error instanceof Error ? error.message : String(error)}</Callout>
  <div><a class="button" href="#/">Back to the library</a></div>
</Page>
