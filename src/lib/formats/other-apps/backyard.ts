// Backyard's archive: a character, and scenarios that each have a greeting and a chat.
import type { JsonTable } from '$lib/base/json';
import { readDate } from '../chat/dates';
import { readChat } from '../chat/read-chat';
import { FormatError } from '../common/format-error';
import { Loose, over } from '../common/loose';
import { folderOf } from '../common/picked-file';
import { decodeText } from '../containers/bytes';
import { parseJson } from '../containers/json-text';
import type { Assets, Imported, ImportedWorld } from '../items/imported';
import type { Sources } from '../items/source';
import { readCard } from '../tavern/read-card';

const withOurMacros = (text = ''): string =>
  text
    .replace(/#?(?<!\{)\{user\}(?!\})/gi, '{{user}}')
    .replace(/#?(?<!\{)\{character\}(?!\})/gi, '{{char}}');

const greetingOf = (scenario: Loose): string =>
  withOurMacros(scenario.items('firstMessages')[0]?.text('text'));

const examplesOf = (scenario: Loose | undefined): string =>
  (scenario?.items('exampleMessages') ?? [])
    .map((example) => `<START>\n${withOurMacros(example.text('text'))}`)
    .join('\n');

function asCard(character: Loose, scenarios: Loose[]): JsonTable {
  const [first] = scenarios;
  const narratives = scenarios.map((scenario) => withOurMacros(scenario.text('narrative')));
  const isShared = new Set(narratives).size === 1;
  const perOpening = narratives.flatMap((text, i) => {
    const comment = scenarios[i]?.word('title') ?? `Scenario ${i + 1}`;
    const content = `@@is_greeting ${i}\n${text}`;
    return isShared || !text ? [] : [{ comment, content, constant: true }];
  });
  const lore = character.items('loreItems').map((item) => ({
    keys: item.words('key').map((key) => withOurMacros(key)),
    content: withOurMacros(item.text('value')),
  }));
  const [greeting, ...alternates] = scenarios.map(greetingOf);
  const instructions = withOurMacros(first?.text('formattingInstructions'));
  return over(
    {},
    {
      name: character.word('displayName', 'name'),
      nickname: character.word('name'),
      description: withOurMacros(character.text('persona')),
      scenario: isShared ? narratives[0] : undefined,
      first_mes: greeting,
      alternate_greetings: alternates,
      mes_example: examplesOf(first),
      system_prompt: instructions,
      tags: character.flag('isNSFW') ? ['nsfw'] : [],
      character_book: { entries: [...perOpening, ...lore] },
    },
  );
}

function worldOf(data: JsonTable, title: string, files?: Assets): ImportedWorld {
  return { ...readCard({ data }, title, { files }), format: 'Backyard character' };
}

function chatOf(scenario: Loose, character: string, title: string): Imported[] {
  const messages = scenario.items('messages').map((message): JsonTable => {
    const outputs = message.choice('type') === 'ai' ? message.items('outputs') : [message];
    const times = outputs.map((output) => readDate(output.peek('activeTimestamp')) ?? 0);
    const chosen = times.lastIndexOf(Math.max(...times));
    return {
      is_user: message.choice('type') !== 'ai',
      swipes: outputs.map((output) => output.text('text') ?? ''),
      swipe_id: chosen,
      send_date: outputs[chosen]?.peek('createdAt') ?? null,
    };
  });
  if (!messages.length) return [];
  const lines = [{ character_name: character }, { mes: greetingOf(scenario) }, ...messages];
  return [{ ...readChat(lines, scenario.word('title') ?? title), format: 'Backyard chat' }];
}

export const isBackyardCharacter = (data: JsonTable): boolean =>
  'schemaVersion' in data && 'persona' in data && ('loreItems' in data || 'displayName' in data);

/** The `character.json` of an archive that was unzipped. */
export function readBackyardCharacter(data: JsonTable, title: string): ImportedWorld {
  const item = worldOf(asCard(new Loose(data), []), title);
  item.report.drop('Its greetings and scenarios, which are in the whole .byaf file');
  return item;
}

export async function readBackyardArchive({
  files,
  title,
}: Sources['archive']): Promise<Imported[] | undefined> {
  const open = async (path: string): Promise<Loose> => {
    const file = files.get(path);
    if (!file) throw new FormatError(`It names ${path} but does not hold it.`, 'world');
    return new Loose(parseJson(decodeText(await file.bytes())));
  };
  // Any zip may have a file of this name.
  const manifest = await open('manifest.json').catch(() => new Loose({}));
  const [path, ...others] = manifest.words('characters');
  if (!path || !manifest.peek('schemaVersion')) return undefined;
  const character = await open(path);
  const scenarios = await Promise.all(manifest.words('scenarios').map(open));

  const pictures = [
    ...character.items('images').map((image, i) => ({
      type: i ? 'x_picture' : 'icon',
      name: image.word('label') ?? 'picture',
      file: folderOf(path) + image.word('path'),
    })),
    ...[...new Set(scenarios.flatMap((it) => it.word('backgroundImage') ?? []))].map((file, i) => ({
      type: 'background',
      name: i ? 'background' : 'main',
      file,
    })),
  ];
  const media: Assets = {};
  for (const { file } of pictures) {
    const bytes = await files.get(file)?.bytes();
    if (bytes) media[file] = bytes;
  }
  const assets = pictures.map(({ file, ...picture }) => {
    return { ...picture, uri: `embeded://${file}`, ext: file.replace(/.*\./, '') };
  });
  const author = manifest.part('author').word('name');
  const item = worldOf(
    over(asCard(character, scenarios), { assets, creator: author }),
    title,
    media,
  );
  for (const other of others) item.report.drop('Characters after the first', other);
  for (const scenario of scenarios.slice(1)) {
    const told = (it?: Loose): string => `${it?.text('formattingInstructions')}${examplesOf(it)}`;
    if (told(scenario) === told(scenarios[0])) continue;
    item.report.drop('Instructions and examples of later scenarios', scenario.word('title'));
  }
  if (scenarios.length) item.report.drop('Model settings, which belong to a connection here');
  return [item, ...scenarios.flatMap((scenario) => chatOf(scenario, item.world.name, title))];
}
