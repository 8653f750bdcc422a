import { readdirSync, readFileSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { check } from '../src/cli/check';
import { play } from '../src/cli/play';
import { CONTENTS } from '../src/lib/screens/help/manual';
import { renderPage } from '../src/lib/screens/help/render-page';

const pages = new Map(
  readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => [name.slice(0, -3), readFileSync(`docs/${name}`, 'utf8')]),
);
const examples = [...pages].flatMap(([page, text]) =>
  (text.match(/(?<=^```yaml\n).*?(?=^```)/gms) ?? []).map((yaml) => ({ page, yaml })),
);

test('the README lists every page', () => {
  expect(CONTENTS.map(({ page }) => page).sort()).toEqual([...pages.keys()].sort());
});

test('every link between pages finds its page and its heading', () => {
  const readme = readFileSync('README.md', 'utf8').replace(/\]\((docs\/)?/g, (_, inDocs) =>
    inDocs ? '](' : '](../',
  );
  const html = new Map(
    [...pages, ['README', readme]].map(([page, text]) => [page, renderPage(page, text)]),
  );
  const broken = [...html].flatMap(([from, text]) =>
    [...text.matchAll(/href="#\/help\/([^/"]+)\/?([^"]*)"/g)]
      .filter(([, page, section]) => !html.get(page)?.includes(section && `id="${section}"`))
      .map(([link]) => `${from}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test.each(examples)('an example in $page holds', async ({ yaml }) => {
  const folder = await mkdtemp(join(tmpdir(), 'taleloom-docs-'));
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(async () => {
    log.mockRestore();
    await rm(folder, { recursive: true });
  });
  const file = join(folder, 'example.yaml');
  await writeFile(file, yaml);
  const data = parse(yaml);
  expect(data).toBeTypeOf('object');
  if (data.steps) expect(await play(['static/worlds/ferry/world.yaml', file])).toBe(0);
  else if (data.taleloom || data.prompt) {
    await check([file, '--json']);
    const [{ problems }] = JSON.parse(log.mock.calls.join(''));
    expect(problems.filter(({ level }) => level !== 'note')).toEqual([]);
  }
});
