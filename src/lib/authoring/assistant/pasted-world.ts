import { LIMITS } from '$lib/base/limits';
import type { Problem } from '$lib/engine/world/problem';
import type { World } from '$lib/engine/world/types';
import type { Validated } from '$lib/engine/world/validate';
import { readWorldYaml } from '$lib/formats/yaml/world-yaml';

const FENCE = /^([ \t]*)(`{3,}|~{3,})([^`]*)$/;
const VERSION_LINE = /^[ \t]*\{?\s?["']?taleloom["']?[ \t]*:[ \t]*["']?\d/m;
const FIELD_LINE = /^(?:\s|$|#|-|["']?[a-z]\w*["']?:(?:\s|$))/;

interface Block {
  lines: string[];
  isOpen: boolean;
}

/** A fence inside a world's own text is indented further, so it closes nothing. */
function fencedBlocks(lines: string[]): Block[] {
  const blocks: Block[] = [];
  let open: { block: Block; indent: number; mark: string } | undefined;
  for (const line of lines) {
    const [, indent = '', mark, info = ''] = FENCE.exec(line) ?? [];
    if (!open) {
      if (!mark) continue;
      open = { block: { lines: [], isOpen: true }, indent: indent.length, mark };
      blocks.push(open.block);
    } else if (mark?.startsWith(open.mark) && indent.length <= open.indent && !info.trim()) {
      open.block.isOpen = false;
      open = undefined;
    } else open.block.lines.push(line);
  }
  return blocks;
}

/** With no fence, the world is the run of YAML lines around its version. */
function unfenced(lines: string[]): string[] {
  const at = lines.findIndex((line) => VERSION_LINE.test(line));
  if (at < 0 || !lines[at]?.startsWith('taleloom')) return lines;
  const start = lines.findLastIndex((line, i) => i < at && !FIELD_LINE.test(line)) + 1;
  // A line that is not YAML is chatter only if no field follows it. Otherwise it is a mistake to report.
  const lastField = lines.findLastIndex((line) => /^(?:[a-z]\w*:|[ \t]+\S)/.test(line));
  const end = lines.findIndex(
    (line, i) => i > lastField && (!FIELD_LINE.test(line) || line === '---'),
  );
  return lines.slice(start, end < 0 ? undefined : end);
}

const problem = (message: string): Validated<World> => ({
  problems: [{ level: 'error', where: 'the text', message }],
});

export const holdsWorld = (text: string): boolean => VERSION_LINE.test(text);

/** Reads the world in a chat's answer. Of several, the last is the corrected one. */
export function readPastedWorld(text: string): Validated<World> & { warnings?: Problem[] } {
  if (text.length > LIMITS.fileBytes) return problem('It is past the limit of 500 MB for a file.');
  const lines = text.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
  if (!holdsWorld(lines.join('\n')))
    return problem('There is no world in it. A world begins with the line "taleloom: 1".');
  const block = fencedBlocks(lines).findLast((each) => holdsWorld(each.lines.join('\n')));
  if (block?.isOpen)
    return problem(
      'Its code block never closes, so the world is probably cut off. Ask for all of it again.',
    );
  const { value, problems, warnings } = readWorldYaml((block?.lines ?? unfenced(lines)).join('\n'));
  return value ? { value, problems: [], ...(warnings.length > 0 && { warnings }) } : { problems };
}
