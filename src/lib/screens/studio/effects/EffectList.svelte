<script lang="ts">
  import type { Component } from 'svelte';
  import { patched, dropIfEmpty } from '$lib/authoring/edit/fields';
  import { effectKind } from '$lib/engine/behaviors/effects/table';
  import type { Effect, EffectKind, World } from '$lib/engine/world/types';
  import AddMenu from '../fields/AddMenu.svelte';
  import { whereAmI } from '../fields/here';
  import OpenList from '../fields/OpenList.svelte';
  import Place from '../fields/Place.svelte';
  import { termsInReach, type LocalNames } from '../fields/terms';
  import EffectList from './EffectList.svelte';
  import { letsOf } from './named';
  import type { EffectProps } from './props';
  import { EFFECT_EDITORS } from './table';

  interface Props {
    world: World;
    /** Its key in the world. */
    name: string;
    effects: Effect[] | undefined;
    onchange: (effects: Effect[] | undefined) => void;
  }

  const { world, name, effects = [], onchange }: Props = $props();
  const here = whereAmI();
  const localsAt = (at: number): LocalNames => ({
    ...here.locals,
    lets: [...letsOf(effects.slice(0, at)), ...(here.locals.lets ?? [])],
  });
  const terms = $derived(termsInReach(world, localsAt(effects.length)));
  const menu = $derived(
    Object.fromEntries(
      Object.entries(EFFECT_EDITORS).flatMap(([kind, { words, blank }]) =>
        blank(world, terms) ? [[kind, words]] : [],
      ),
    ),
  );

  function add(kind: string): void {
    const blank = EFFECT_EDITORS[kind as EffectKind].blank(world, terms);
    if (blank) onchange([...effects, blank]);
  }
</script>

{#snippet inner(key: string, list: Effect[] | undefined, replace: Props['onchange'])}
  <EffectList {world} name={key} effects={list} onchange={replace} />
{/snippet}

<OpenList
  {name}
  noun="effect"
  items={effects}
  title={(effect) => EFFECT_EDITORS[effectKind(effect)].words}
  onchange={(next) => onchange(dropIfEmpty(next))}
>
  {#snippet form(effect, replace, at)}
    {const Form = $derived(
      EFFECT_EDITORS[effectKind(effect)].Form as Component<EffectProps<EffectKind>>,
    )}
    <Place locals={localsAt(at)}>
      <Form
        {world}
        {effect}
        {inner}
        change={(changes) => replace(patched<Effect>(effect, changes))}
      />
    </Place>
  {/snippet}
</OpenList>
<AddMenu label="Add effect" options={menu} onadd={add} />
