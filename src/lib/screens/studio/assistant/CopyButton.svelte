<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { toast } from '$lib/ui/toasts.svelte';

  const {
    label,
    text,
    primary = false,
  }: { label: string; text: () => string; primary?: boolean } = $props();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text());
      toast('Copied. Paste it into your chat.');
    } catch {
      toast('The browser would not copy it. Allow this site to use the clipboard.', {
        style: 'warning',
      });
    }
  }
</script>

<button type="button" class={['button', { primary }]} onclick={copy}>
  <Copy aria-hidden="true" />{label}
</button>
