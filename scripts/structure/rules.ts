import type { IForbiddenRuleType } from 'dependency-cruiser';

const PURE = ['base', 'engine'];
const HEADLESS = [...PURE, 'formats', 'models', 'sandbox', 'session'];

/** What each folder of src/lib may import, besides itself. */
const LAYERS: Record<string, string[]> = {
  base: [],
  engine: ['base'],
  formats: PURE,
  models: PURE,
  storage: PURE,
  ui: ['base'],
  sandbox: [...PURE, 'ui'],
  session: [...PURE, 'models'],
  authoring: HEADLESS,
  library: [...HEADLESS, 'authoring', 'storage'],
  components: [...HEADLESS, 'library', 'ui'],
  screens: [...HEADLESS, 'authoring', 'library', 'ui', 'components'],
};

const lib = (layers: string[]): string => `^src/lib/(${layers.join('|')})/`;
const rule = (
  name: string,
  from: { path: string; pathNot?: string },
  to: { path?: string; pathNot?: string; couldNotResolve?: boolean },
): IForbiddenRuleType => ({ name, severity: 'error', from, to });

export const RULES = [
  ...Object.entries(LAYERS).map(([layer, allowed]) =>
    rule(
      `${layer} may import only: ${allowed.join(', ') || 'itself'}`,
      { path: lib([layer]) },
      { path: '^(src|tests|scripts)/', pathNot: lib([layer, ...allowed]) },
    ),
  ),
  rule(
    'every folder of src/lib has a row in the table of layers',
    { path: '^src/' },
    { path: '^src/lib/', pathNot: lib(Object.keys(LAYERS)) },
  ),
  rule(
    'the command needs no browser',
    { path: '^src/cli/' },
    { path: '^src/lib/', pathNot: lib([...HEADLESS, 'authoring']) },
  ),
  rule(
    'only the library reaches storage',
    { path: '^src/', pathNot: lib(['library', 'storage']) },
    { path: '^src/lib/storage/|node_modules/dexie/' },
  ),
  rule(
    'no screen imports another',
    { path: '^src/lib/screens/([^/]+)/' },
    { path: '^src/lib/screens/', pathNot: '^src/lib/screens/$1/' },
  ),
  rule(
    'headless layers run without Svelte',
    { path: '^src/', pathNot: `^src/routes/|${lib(['ui', 'components', 'screens'])}` },
    { path: 'node_modules/(svelte|@sveltejs|@lucide/svelte)/|^\\$app/|\\.svelte\\.m?ts$' },
  ),
  rule(
    'an import of ours names a file',
    { path: '^src/' },
    { path: '^(\\$lib|\\.)', pathNot: '/(package\\.json|README\\.md)', couldNotResolve: true },
  ),
];
