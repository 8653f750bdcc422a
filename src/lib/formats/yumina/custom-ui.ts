import type { JsonTable } from '$lib/base/json';
import type { CustomUi } from '$lib/engine/world/types';
import { asFlag, asText, compact, extraFor, Loose, unless } from '../common/loose';
import { YUMINA } from './context';
import { byOrder } from './presentation';

const ENTRY = 'index.tsx';

function readRoot(root: Loose): CustomUi | undefined {
  const files = Object.entries(new Loose(root.take('files')).data);
  if (!files.length) return undefined;
  root.take('compiled');
  return compact({
    entry: unless(root.word('entryFile'), ENTRY),
    files: Object.fromEntries(files.map(([name, source]) => [name, asText(source) ?? ''])),
    extra: extraFor(YUMINA, root.rest()),
  });
}

/** An old item's code as a component. HTML and Markdown items hold no code, so they get some. */
function sourceOf(item: Loose): string {
  const code = item.text('tsxCode') ?? '';
  const language = item.word('language');
  if (language !== 'html' && language !== 'markdown') return code;
  const quoted = JSON.stringify(code);
  const html = language === 'html' ? quoted : `useYumina().renderMarkdown(${quoted})`;
  return `export default function Panel() {\n  return <div dangerouslySetInnerHTML={{ __html: ${html} }} />;\n}\n`;
}

/** One root for a message renderer and app panels. With panels alone there is no chat. */
export function composeRoot(bubble: string | undefined, panels: string[]): Record<string, string> {
  const parts = panels.map((source, i) => ({ name: `Panel${i + 1}`, source }));
  const all = bubble ? [{ name: 'Bubble', source: bubble }, ...parts] : parts;
  const drawn = parts.map(({ name }) => `<${name} />`);
  if (bubble) drawn.unshift('<Chat renderBubble={(props) => <Bubble {...props} />} />');
  const root = [
    ...all.map(({ name }) => `import ${name} from './${name}';`),
    '',
    'export default function Root() {',
    '  return (',
    '    <>',
    ...drawn.map((element) => `      ${element}`),
    '    </>',
    '  );',
    '}',
    '',
  ];
  return Object.fromEntries([
    [ENTRY, root.join('\n')],
    ...all.map(({ name, source }) => [`${name}.tsx`, source]),
  ]);
}

/** `rootComponent`, or the older fields that it replaced. Items that are not drawn go to `unused`. */
export function readCustomUi(world: Loose, unused: JsonTable[]): CustomUi | undefined {
  const root = readRoot(new Loose(world.take('rootComponent')));
  if (root) return root;
  const old = (surface: string, data: unknown): Loose =>
    new Loose({ ...new Loose(data).data, surface });
  const items = [
    ...world.items('customUI'),
    old('message', world.take('messageRenderer')),
    ...world.items('customComponents').map(({ data }) => old('app', data)),
  ].filter((item) => item.peek('tsxCode'));
  const visible = items.filter((item) => asFlag(item.peek('visible')) !== false);
  const bubble = visible.find((item) => item.peek('surface') === 'message');
  const panels = visible.filter((item) => item.peek('surface') !== 'message').sort(byOrder);
  for (const item of items) if (item !== bubble && !panels.includes(item)) unused.push(item.data);
  if (panels.length)
    return { files: composeRoot(bubble && sourceOf(bubble), panels.map(sourceOf)) };
  if (!bubble) return undefined;
  const files = { [ENTRY]: sourceOf(bubble) };
  for (const key of ['surface', 'order', 'visible']) bubble.take(key);
  return compact<CustomUi>({ files, surface: 'message', extra: extraFor(YUMINA, bubble.rest()) });
}
