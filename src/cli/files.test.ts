import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { bytesOf, cardOf, importWorld, picture } from '../../tests/support/files';
import { check } from './check';
import { convert } from './convert';

const WORLD = `taleloom: 1
name: Lamp
cover: assets/a.png
variables: {oil: {type: number, start: 2}}
tests:
  - name: Burns
    steps:
      - {say: Go, reply: "[oil: -1]", expect: oil == 1}
`;
const FILES = {
  'world.yaml': WORLD,
  'assets/a.png': picture(),
  'failing.yaml': WORLD.replace('oil == 1', 'oil == 5'),
  'card.json': cardOf({
    mine: 1,
    extensions: {
      regex_scripts: [
        { scriptName: 'Hide', findRegex: 'x', replaceString: '<iframe src="https://example.org">' },
      ],
    },
  }),
  'book.json': {
    entries: [0, 1].map((uid) => ({ uid, key: ['a'], comment: 'Same', content: 'A\r\n{{char}}' })),
  },
  'yumina.json': {
    name: 'Y',
    entries: [],
    variables: [],
    rules: [{ trigger: { type: 'every-turn' }, actions: [{ type: 'teleport' }] }],
  },
  'rule.yaml': 'id: grim\nprompt: Grim.',
  'merc.yaml': 'id: merc\nname: Merc\npersona: Tired.',
  'chat.jsonl': '{"user_name":"Kai"}\n{"mes":"*Hello.*"}',
  'notes.txt': 'Dear diary',
};
let folder = '';
const at = (name: string) => join(folder, name);

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'taleloom-'));
  await mkdir(at('assets'));
  for (const [name, content] of Object.entries(FILES)) await writeFile(at(name), bytesOf(content));
  vi.spyOn(console, 'error').mockImplementation(() => {});
});
afterAll(() => rm(folder, { recursive: true }));

async function checked(...names: string[]) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const code = await check([...names.map(at), '--json']);
  return { code, files: JSON.parse(log.mock.lastCall?.[0]) };
}

async function converted(name: string, to: string) {
  await convert([at(name), '--to', to, '-o', at('out')]);
  return new Uint8Array(await readFile(at('out')));
}

it('check tells each kind, and another program’s extras are no error', async () => {
  const { code, files } = await checked(
    'world.yaml',
    'card.json',
    'book.json',
    'yumina.json',
    'rule.yaml',
    'merc.yaml',
    'chat.jsonl',
  );
  expect(files.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    'world Lamp',
    'world Ada',
    'lorebook book',
    'world Y',
    'rule grim',
    'persona Merc',
    'story chat',
  ]);
  expect(files[1].problems).toContainEqual({
    level: 'warning',
    where: 'not carried over',
    message: 'Interfaces that are fetched from the web: Hide.',
  });
  expect(code).toBe(0);
});

it('check fails on a failed test, an unknown file and a missing one', async () => {
  const { code, files } = await checked('failing.yaml', 'notes.txt', 'gone.yaml');
  const errors = files.map(({ problems }) => problems.find(({ level }) => level === 'error'));
  expect(errors).toMatchObject([
    { where: 'line 8, test "Burns", step 1', message: expect.stringContaining('oil is 1') },
    { message: expect.stringContaining('not a world') },
    { message: 'There is no such file.' },
  ]);
  expect([code, files[1].kind]).toEqual([1, 'unknown']);
});

it('convert takes the media beside a world, and keeps text as written', async () => {
  for (const to of ['zip', 'card']) {
    expect((await importWorld(await converted('world.yaml', to))).assets).toEqual({
      'assets/a.png': picture(),
    });
  }
  for (const to of ['yaml', 'json', 'yumina']) {
    const { world } = await importWorld(await converted('book.json', to));
    expect(world.entries.map(({ text }) => text)).toEqual(['A\r\n{{char}}', 'A\r\n{{char}}']);
  }
  expect(new TextDecoder().decode(await converted('chat.jsonl', 'html'))).toContain(
    '<em>Hello.</em>',
  );
  await expect(converted('rule.yaml', 'card')).rejects.toThrow('cannot be written as card');
});
