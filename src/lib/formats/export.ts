import type { JsonTable } from '$lib/base/json';
import { slug } from '$lib/base/text';
import type { World } from '$lib/engine/world/types';
import { encodeText } from './containers/bytes';
import { makeZip } from './containers/zip';
import type { Assets } from './items/imported';
import { writeCardPng } from './native/card-png';
import { isSafePath } from './common/picked-file';
import { Report } from './common/report';
import { storyData, type StoryFile } from './story/story-file';
import { writeChat } from './chat/write-chat';
import { writeHtml, writeMarkdown } from './story/write-readable';
import { writeWorldYaml } from './yaml/world-yaml';
import { writeYumina } from './yumina/write-yumina';

export const WORLD_FORMATS = ['yaml', 'json', 'zip', 'yumina', 'card'] as const;
export const STORY_FORMATS = ['story', 'jsonl', 'markdown', 'html'] as const;
export type WorldFormat = (typeof WORLD_FORMATS)[number];
export type StoryFormat = (typeof STORY_FORMATS)[number];

export interface Exported {
  name: string;
  type: string;
  bytes: Uint8Array;
  /** What the format loses. */
  report: Report;
}

export interface WorldToExport {
  world: World;
  assets: Assets;
  /** The creator's own YAML, which keeps their comments. */
  source?: string;
  /** A PNG for a card, when the cover is not one. */
  picture?: Uint8Array;
}

const TYPES: Record<string, string> = {
  yaml: 'application/yaml',
  json: 'application/json',
  jsonl: 'application/jsonl',
  zip: 'application/zip',
  png: 'image/png',
  md: 'text/markdown',
  html: 'text/html',
};

function fileOf(
  title: string,
  ending: string,
  content: string | Uint8Array,
  report: Report,
): Exported {
  return {
    name: `${[...slug(title)].slice(0, 60).join('') || 'untitled'}.${ending}`,
    type: TYPES[ending.replace(/.*\./, '')] ?? 'application/octet-stream',
    bytes: typeof content === 'string' ? encodeText(content) : content,
    report,
  };
}

const asJson = (data: World | JsonTable): string => `${JSON.stringify(data, null, 2)}\n`;

function zipWith(name: string, text: string, assets: Assets): Uint8Array {
  const media = Object.entries(assets).filter(([path]) => isSafePath(path));
  return makeZip({ ...Object.fromEntries(media), [name]: encodeText(text) });
}

export function exportWorld(given: WorldToExport, format: WorldFormat): Exported {
  const { world, assets, source, picture } = given;
  const report = new Report();
  const file = (ending: string, content: string | Uint8Array): Exported =>
    fileOf(world.name, ending, content, report);
  if (format === 'zip')
    return file('zip', zipWith('world.yaml', source ?? writeWorldYaml(world), assets));
  if (format === 'card') {
    if (Object.keys(world.variables).length || world.behaviors.length || world.ui) {
      report.change('Other programs play only its text, with no variables, behaviors or interface');
    }
    return file('png', writeCardPng(world, assets, report, picture));
  }
  for (const path of Object.keys(assets))
    report.drop('Media, which only a zip or a card holds', path);
  if (format === 'yaml') return file('yaml', source ?? writeWorldYaml(world));
  if (format === 'json') return file('json', asJson(world));
  return file('yumina.json', asJson(writeYumina(world, report)));
}

export function exportStory(story: StoryFile, assets: Assets, format: StoryFormat): Exported {
  const file = (ending: string, content: string | Uint8Array): Exported =>
    fileOf(story.story.name, ending, content, new Report());
  if (format === 'jsonl') return file('jsonl', writeChat(story));
  if (format === 'markdown') return file('md', writeMarkdown(story));
  if (format === 'html') return file('html', writeHtml(story));
  const text = JSON.stringify(storyData(story));
  if (!Object.keys(assets).length) return file('story.json', text);
  return file('story.zip', zipWith('story.json', text, assets));
}
