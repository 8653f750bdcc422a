<script lang="ts">
  import { errorMessage } from '$lib/base/text';
  import Callout from '$lib/ui/Callout.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { openTour } from './tour.svelte';
  import TourScreen from './TourScreen.svelte';
</script>

<Page title="Tour">
  {#await openTour() then tour}
    <TourScreen {tour} />
  {:catch error}
    <h1>Tour</h1>
    <Callout style="danger" alert>{errorMessage(error)}</Callout>
  {/await}
</Page>
