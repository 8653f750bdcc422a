<script lang="ts">
  import { frameLoop, QRCanvas, rearCamera } from 'qr/dom.js';
  import Callout from '$lib/ui/Callout.svelte';

  const { onread }: { onread: (text: string) => void } = $props();
  let hasFailed = $state(false);

  function scan(video: HTMLVideoElement): () => void {
    const canvas = new QRCanvas({}, { cropToSquare: false });
    const stopping = rearCamera(video).then((camera) => {
      const stop = frameLoop(async () => {
        const text = await camera.readFrame(canvas, true);
        if (typeof text === 'string') onread(text);
      });
      return () => (stop(), camera.stop());
    });
    stopping.catch(() => (hasFailed = true));
    return () =>
      void stopping.then(
        (stop) => stop(),
        () => undefined,
      );
  }
</script>

{#if hasFailed}
  <Callout style="warning" alert>
    The camera could not be opened. Allow it for this site, or paste the code’s text.
  </Callout>
{:else}
  <video {@attach scan} muted playsinline aria-label="Camera"></video>
{/if}

<style>
  video {
    width: 100%;
    height: 16rem;
    border-radius: var(--radius);
    background: var(--sunken);
    object-fit: cover;
  }
</style>
