<script lang="ts">
  import Switch from '$lib/ui/Switch.svelte';
  import type { FieldProps } from './props';

  /** `usual` is what an absent value means. Switching to it reports `undefined`. */
  type Props = FieldProps<boolean> & { usual?: boolean };
  const { label, hint, value, onchange, usual = false }: Props = $props();
</script>

<Switch
  {label}
  {hint}
  bind:checked={() => value ?? usual, (on) => onchange(on === usual ? undefined : on)}
/>
