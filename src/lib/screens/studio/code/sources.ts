// A world's code as one list: the files of its screen, then its behaviors' code.
import type { CustomUi, World } from '$lib/engine/world/types';
import { behaviorProblem, compileUi, type CodeProblem } from '$lib/sandbox/compile';
import { DEFAULT_ENTRY, findFile } from '$lib/sandbox/files';
import { behaviorName } from '$lib/components/play/describe';

interface CodeSource {
  /** A file's name, or words that name a behavior. */
  name: string;
  text: string;
  /** The id of the behavior that holds it. */
  behavior?: string;
}

const FILE_NAME = /^([\p{L}\p{N}_-][\p{L}\p{N}_.-]*\/)*[\p{L}\p{N}_.-]+\.([jt]sx?|css|json)$/u;

export function sourcesOf(world: World): CodeSource[] {
  return [
    ...Object.entries(world.ui?.files ?? {}).map(([name, text]) => ({ name, text })),
    ...world.behaviors.flatMap(({ id, code }) =>
      code === undefined
        ? []
        : { name: `Behavior: ${behaviorName(world, id)}`, text: code, behavior: id },
    ),
  ];
}

export function problemsOf(world: World): CodeProblem[] {
  return [
    ...(world.ui ? compileUi(world.ui).problems : []),
    ...sourcesOf(world).flatMap(
      ({ name, text, behavior }) => (behavior && behaviorProblem(name, text)) || [],
    ),
  ];
}

export const entryOf = ({ files, entry = DEFAULT_ENTRY }: CustomUi): string =>
  findFile(files, '', entry) ?? entry;

export function withSource(world: World, { name, text, behavior }: CodeSource): World {
  if (behavior === undefined)
    return { ...world, ui: { ...world.ui, files: { ...world.ui?.files, [name]: text } } };
  const behaviors = world.behaviors.map((it) => (it.id === behavior ? { ...it, code: text } : it));
  return { ...world, behaviors };
}

export function whyNotFileName({ files }: CustomUi, name: string): string | undefined {
  if (Object.hasOwn(files, name)) return 'There is a file of that name already.';
  if (FILE_NAME.test(name)) return undefined;
  return 'Use a name with no spaces that ends in .tsx, .ts, .jsx, .js, .css or .json.';
}

/** With no new name, the file is deleted. */
export function renameFile(ui: CustomUi, from: string, to?: string): CustomUi {
  const files = Object.entries(ui.files).flatMap(([name, text]): [string, string][] => {
    const kept = name === from ? to : name;
    return kept === undefined ? [] : [[kept, text]];
  });
  return { ...ui, ...(from === entryOf(ui) && { entry: to }), files: Object.fromEntries(files) };
}
