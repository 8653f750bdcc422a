<!-- Name it, then add it. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { isComposing } from '$lib/ui/composing';

  const { noun, example, onadd }: { noun: string; example: string; onadd: (name: string) => void } =
    $props();
  let name = $state('');
  let input: HTMLInputElement;

  function add(): void {
    if (name.trim()) onadd(name.trim());
    else input.focus();
    name = '';
  }
</script>

<div class="row">
  <input
    class="grow"
    aria-label="New {noun}"
    placeholder="Such as {example}"
    autocomplete="off"
    enterkeyhint="enter"
    bind:this={input}
    bind:value={name}
    onkeydown={(event) => event.key === 'Enter' && !isComposing(event) && add()}
  />
  <button class="button" onclick={add}><Plus aria-hidden="true" />Add {noun}</button>
</div>
