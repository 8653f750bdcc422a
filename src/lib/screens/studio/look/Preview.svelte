<!-- A patch of the play screen, in the world's theme. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Scheme } from '$lib/engine/stage/colors';
  import type { World } from '$lib/engine/world/types';
  import { screenScheme, themeOf } from '$lib/components/stage/theme.svelte';
  import { whereAmI } from '../fields/here';

  interface Props {
    world: World;
    label?: string;
    scheme?: Scheme;
    children: Snippet;
  }
  const props: Props = $props();
  const { draft } = whereAmI();
</script>

<div
  class="themed stack"
  role="group"
  aria-label={props.label ?? 'Preview'}
  {@attach themeOf(
    () => props.world,
    () => draft.id,
    () => props.scheme ?? screenScheme(),
  )}
>
  {@render props.children()}
</div>

<style>
  div {
    position: relative;
    isolation: isolate;
    padding: var(--space-4);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--page);
    color: var(--text);
  }
</style>
