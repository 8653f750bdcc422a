import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { structureFaults } from '../scripts/structure/faults';

function faultsOf(files: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), 'taleloom-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, source] of Object.entries(files)) {
    const path = join(root, 'src/lib', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, name.endsWith('.svelte') ? `<script lang="ts">${source}</script>` : source);
  }
  return structureFaults(root);
}

test('imports that follow the table pass', async () => {
  const files = { 'base/a.ts': '', 'library/x/a.ts': `import '$lib/base/a'; import 'dexie';` };
  expect(await faultsOf(files)).toEqual([]);
});

test.each([
  [
    'engine may import only',
    { 'engine/a.ts': `import type { A } from '$lib/models/a'`, 'models/a.ts': '' },
  ],
  [
    'ui may import only',
    { 'ui/A.svelte': `import type { A } from '$lib/engine/a'`, 'engine/a.ts': '' },
  ],
  [
    'components may import only',
    { 'components/a.ts': `import('../authoring/a')`, 'authoring/a.ts': '' },
  ],
  ['has a row', { 'misc/a.ts': `import './b'`, 'misc/b.ts': '' }],
  ['needs no browser', { '../cli/a.ts': `import '$lib/library/a'`, 'library/a.ts': '' }],
  ['only the library', { 'screens/x/a.ts': `import 'dexie'` }],
  ['only the library', { '../routes/a.ts': `import '$lib/storage/a'`, 'storage/a.ts': '' }],
  [
    'no screen',
    { 'screens/x/A.svelte': `import B from '../y/B.svelte'`, 'screens/y/B.svelte': '' },
  ],
  ['without Svelte', { 'library/a.ts': `import 'svelte/store'` }],
  ['without Svelte', { 'session/a.ts': `import '$app/navigation'` }],
  ['names a file', { 'base/a.ts': `import '$lib/base/b'` }],
  [
    'cycle',
    {
      'engine/a.ts': `import './x/b'`,
      'engine/x/b.ts': `import type { C } from '../c'`,
      'engine/c.ts': '',
    },
  ],
  [
    'cycle',
    {
      'ui/x/p/a.ts': `import '../../y/b'`,
      'ui/x/q/d.ts': '',
      'ui/y/b.ts': '',
      'ui/y/C.svelte': `import type { D } from '../x/q/d'`,
    },
  ],
])('%s: %j', async (fault, files) => {
  expect(await faultsOf(files)).toEqual([expect.stringContaining(fault)]);
});
