<!-- Asks for a name, then stores a script in the world as a test. -->
<script lang="ts">
  import type { Script } from '$lib/engine/world/types';
  import { withExpectations } from '$lib/authoring/tests/record';
  import NameDialog from '$lib/ui/NameDialog.svelte';
  import { toast } from '$lib/ui/toasts.svelte';
  import type { WorldDraft } from '../draft/draft.svelte';

  interface Props {
    draft: WorldDraft;
    script: Script;
    suggested?: string;
    onclose: () => void;
  }
  const { draft, script, suggested, onclose }: Props = $props();

  async function save(to: WorldDraft, named: Script): Promise<void> {
    const test = await withExpectations(to.joined(to.world), named);
    const { tests = [] } = to.world;
    to.apply({ ...to.world, tests: [...tests, test] }, 'Save test');
    const run = (): void => to.open({ kind: 'test', id: String(tests.length) });
    toast(`Saved the test “${test.name}”.`, { action: { label: 'Show', run } });
  }
</script>

<NameDialog
  title="Save as test"
  name={suggested ?? `Test ${(draft.world.tests?.length ?? 0) + 1}`}
  onsave={(name) => save(draft, { name, ...script })}
  {onclose}
/>
