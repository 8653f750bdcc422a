<script lang="ts">
  import { patched, dropIfEmpty } from '$lib/authoring/edit/fields';
  import { hexColor, readablePalette, type Palette, type Scheme } from '$lib/engine/stage/colors';
  import type { Theme } from '$lib/engine/world/types';
  import Said from '$lib/components/story/Said.svelte';
  import Narration from '$lib/components/stage/Narration.svelte';
  import type { WorldDraft } from '../draft/draft.svelte';
  import Columns from '../fields/Columns.svelte';
  import Place from '../fields/Place.svelte';
  import SelectField from '../fields/SelectField.svelte';
  import ColorField from '../fields/ColorField.svelte';
  import FontField from './FontField.svelte';
  import { PALETTES } from './palettes';
  import Preview from './Preview.svelte';

  const { draft }: { draft: WorldDraft } = $props();
  const { world } = $derived(draft);
  const theme = $derived(world.theme ?? {});
  const SCHEMES: [Scheme, string][] = [
    ['light', 'On a light screen'],
    ['dark', 'On a dark screen'],
  ];
  const ROLES: [keyof Palette, string][] = [
    ['page', 'Page'],
    ['surface', 'Cards'],
    ['text', 'Text'],
    ['accent', 'Accent'],
  ];

  function set(changes: Partial<Theme>): void {
    draft.apply(patched(world, { theme: dropIfEmpty(patched(theme, changes)) }), 'Edit theme');
  }
</script>

<div class="row" role="group" aria-label="Ready-made colours">
  {#each Object.entries(PALETTES) as [name, { light, dark }] (name)}
    <button class="button small" onclick={() => set({ light, dark })}>
      <span class="swatch" style:--page={dark.page} style:--accent={dark.accent}></span>{name}
    </button>
  {/each}
  <button class="button small quiet" onclick={() => set({ light: undefined, dark: undefined })}>
    Usual colours
  </button>
</div>

<Columns least="15rem">
  {#each SCHEMES as [scheme, words] (scheme)}
    {const palette = $derived(theme[scheme] ?? {})}
    {const { colors } = $derived(readablePalette(palette, scheme))}
    {const adjusted = $derived(
      ROLES.filter(([role]) => hexColor(palette[role]) && hexColor(palette[role]) !== colors[role]),
    )}
    <fieldset class="stack">
      <legend class="eyebrow">{words}</legend>
      <Preview {world} {scheme}>
        <h3 class="truncate">{world.name}</h3>
        <Said text="I try the door." style={theme.messages} />
        <Narration
          {world}
          worldId={draft.id}
          text="It gives, and the dark smells of rain."
          cues={{}}
        />
      </Preview>
      <Place name={scheme}>
        <Columns least="8.5rem">
          {#each ROLES as [role, label] (role)}
            <ColorField
              {label}
              value={palette[role]}
              onchange={(color) =>
                set({ [scheme]: dropIfEmpty(patched(palette, { [role]: color })) })}
            />
          {/each}
        </Columns>
      </Place>
      {#each adjusted as [role, label] (role)}
        <p class="muted small">{label} is shown as {colors[role]}, so that words can be read.</p>
      {/each}
    </fieldset>
  {/each}
</Columns>

<SelectField
  label="Messages"
  options={{ book: 'Like a book', bubbles: 'Speech bubbles', cards: 'Cards' }}
  usual="book"
  value={theme.messages}
  onchange={(messages) => set({ messages })}
/>
<Columns least="15rem">
  <FontField
    label="Story font"
    placeholder="Usual"
    value={theme.font}
    onchange={(font) => set({ font })}
  />
  <FontField
    label="Heading font"
    placeholder="Same as the story"
    value={theme.headingFont}
    onchange={(headingFont) => set({ headingFont })}
  />
</Columns>

<style>
  legend {
    padding: 0 0 var(--space-2);
  }
  .swatch {
    width: 1rem;
    height: 1rem;
    border-radius: 50%;
    background: linear-gradient(135deg, var(--page) 50%, var(--accent) 0);
  }
</style>
