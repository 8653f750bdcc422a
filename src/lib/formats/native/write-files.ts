// Our own files, which lose nothing but, in a text, the media.
import { isSafePath } from '../common/picked-file';
import type { Report } from '../common/report';
import { encodeText } from '../containers/bytes';
import { makeZip } from '../containers/zip';
import type { Assets } from '../items/imported';
import type { WorldToExport, Written } from '../items/written';
import { storyData, type StoryFile } from '../story/story-file';
import { writeWorldYaml } from '../yaml/world-yaml';

export const yamlOf = ({ world, source }: WorldToExport): string => source ?? writeWorldYaml(world);

export function zipWith(name: string, text: string, assets: Assets): Uint8Array {
  const media = Object.entries(assets).filter(([path]) => isSafePath(path));
  return makeZip({ ...Object.fromEntries(media), [name]: encodeText(text) });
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

export function writeStoryFile(story: StoryFile, assets: Assets): Written {
  const text = JSON.stringify(storyData(story));
  if (!Object.keys(assets).length) return ['story.json', text];
  return ['story.zip', zipWith('story.json', text, assets)];
}
