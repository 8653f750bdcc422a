<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    icon: LucideIcon;
    label: string;
    small?: boolean;
  }
  const { icon: Icon, label, small = false, ...rest }: Props = $props();
</script>

<button
  type="button"
  class={['button quiet icon', { small }]}
  aria-label={label}
  title={label}
  {...rest}
>
  <Icon aria-hidden="true" />
</button>
