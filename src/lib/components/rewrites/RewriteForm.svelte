<!-- One rewrite, of a world or of the player's. A field set to undefined takes its default. -->
<script lang="ts">
  import type { Rewrite, World } from '$lib/engine/world/types';
  import Field from '$lib/ui/Field.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import BeforeAfter from './BeforeAfter.svelte';

  interface Props {
    rewrite: Rewrite;
    set: (changes: Partial<Rewrite>) => void;
    world: World;
    worldId: string;
  }
  const { rewrite, set, world, worldId }: Props = $props();
  type Target = NonNullable<Rewrite['in']>[number];

  const TARGETS: [Target, string][] = [
    ['reply', 'Replies and openings'],
    ['player', 'The player’s words'],
    ['thinking', 'Reasoning'],
    ['lore', 'Entries'],
  ];
  const SIDES = {
    '': 'The screen and the prompt',
    screen: 'The screen only',
    prompt: 'The prompt only',
  };
  const MACROS = {
    '': 'Are left as written',
    text: 'Match their value',
    pattern: 'Are a part of the pattern',
  };
  const CODE = {
    spellcheck: false,
    autocapitalize: 'off',
    style: 'font-family: var(--mono)',
  } as const;
  const targets: Target[] = $derived(rewrite.in ?? ['reply']);

  const toggle = (target: Target, isOn: boolean): void =>
    set({ in: isOn ? [...targets, target] : targets.filter((it) => it !== target) });

  function setTrim(lines: string): void {
    const trim = lines.split('\n').filter(Boolean);
    set({ trim: trim.length ? trim : undefined });
  }
</script>

{#snippet choice(label: string, key: 'for' | 'macros', options: Record<string, string>)}
  <Field {label}>
    {#snippet children(control)}
      <select
        {...control}
        value={rewrite[key] === 'both' ? '' : (rewrite[key] ?? '')}
        onchange={({ currentTarget }) => set({ [key]: currentTarget.value || undefined })}
      >
        {#each Object.entries(options) as [value, name] (value)}<option {value}>
            {name}
          </option>{/each}
      </select>
    {/snippet}
  </Field>
{/snippet}

{#snippet depth(label: string, key: 'minDepth' | 'maxDepth')}
  <Field {label}>
    {#snippet children(control)}
      <input
        {...control}
        type="number"
        min="0"
        value={rewrite[key]}
        oninput={({ currentTarget: { value, validity } }) =>
          validity.valid && set({ [key]: value ? Number(value) : undefined })}
      />
    {/snippet}
  </Field>
{/snippet}

<TextField
  label="Name"
  bind:value={() => rewrite.name ?? '', (name) => set({ name: name || undefined })}
/>
<TextField
  label="Find"
  hint="A JavaScript pattern. /tea/gi finds every “tea”, in any letter case."
  {...CODE}
  bind:value={() => rewrite.find, (find) => set({ find })}
/>
<TextField
  label="Replace with"
  hint="$1 is what the first brackets found. Macros and HTML work. Left blank, it removes the text."
  rows={3}
  {...CODE}
  bind:value={() => rewrite.replace ?? '', (replace) => set({ replace: replace || undefined })}
/>
{@render choice('It changes', 'for', SIDES)}
<BeforeAfter {rewrite} {world} {worldId} />
<Switch
  label="On"
  checked={rewrite.enabled !== false}
  onchange={(isOn) => set({ enabled: isOn && undefined })}
/>
<details>
  <summary>Which texts, and how far back</summary>
  <div class="stack">
    {#each TARGETS as [target, label] (target)}
      <Switch
        {label}
        checked={targets.includes(target)}
        onchange={(isOn) => toggle(target, isOn)}
      />
    {/each}
    {@render depth('Spare this many of the newest messages', 'minDepth')}
    {@render depth('Spare a message with more than this many after it', 'maxDepth')}
    <TextField
      label="Take out of each group"
      hint="One text on each line."
      rows={2}
      value={rewrite.trim?.join('\n') ?? ''}
      onchange={({ currentTarget }: { currentTarget: { value: string } }) =>
        setTrim(currentTarget.value)}
    />
    {@render choice('Macros in Find', 'macros', MACROS)}
  </div>
</details>
