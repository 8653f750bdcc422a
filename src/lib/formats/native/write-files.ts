// Our own files, which lose nothing but, in a text, the media.
import { isSafePath } from '../common/picked-file';
import type { Report } from '../common/report';
import type { ZipContent } from '../containers/zip';
import type { MediaFiles } from '../items/imported';
import { bytesOfMedia } from '../items/media';
import type { WorldToExport, Written } from '../items/written';
import type { StoryFile } from '../items/story';
import { storyData, turnFileName } from '../story/story-file';
import { writeWorldYaml } from '../yaml/world-yaml';

/** A longer story is written in several files, as no one text may be able to hold it. */
const NODES_IN_A_FILE = 2000;

type Zipped = AsyncGenerator<[string, ZipContent]>;

export const yamlOf = ({ world, source }: WorldToExport): string => source ?? writeWorldYaml(world);

export async function* zipWith(name: string, text: string, assets: MediaFiles): Zipped {
  for (const [path, file] of Object.entries(assets))
    if (isSafePath(path) && path !== name) yield [path, await bytesOfMedia(file)];
  yield [name, text];
}

/** The writer of a format that is one text, and so holds no media. */
export const textWriter =
  (ending: string, write: (given: WorldToExport, report: Report) => string | object) =>
  (given: WorldToExport, report: Report): Written => {
    for (const path of Object.keys(given.assets)) {
      report.drop('Media, which only a zip or a card holds', path);
    }
    const made = write(given, report);
    return [ending, typeof made === 'string' ? made : `${JSON.stringify(made, null, 2)}\n`];
  };

async function* longStory({ nodes, ...story }: StoryFile, assets: MediaFiles): Zipped {
  const turnFiles = Math.ceil(nodes.length / NODES_IN_A_FILE);
  const head = { ...storyData({ ...story, nodes: [] }), turnFiles };
  yield* zipWith('story.json', JSON.stringify(head), assets);
  for (let i = 0; i < turnFiles; i++) {
    const some = nodes.slice(i * NODES_IN_A_FILE, (i + 1) * NODES_IN_A_FILE);
    yield [turnFileName(i), JSON.stringify(some)];
  }
}

export function writeStoryFile(story: StoryFile, assets: MediaFiles): Written {
  if (story.nodes.length > NODES_IN_A_FILE) return ['story.zip', longStory(story, assets)];
  const text = JSON.stringify(storyData(story));
  if (!Object.keys(assets).length) return ['story.json', text];
  return ['story.zip', zipWith('story.json', text, assets)];
}
