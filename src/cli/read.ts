import { readFile } from 'node:fs/promises';
import { parse } from 'yaml';
import { errorMessage } from '$lib/engine/text';
import type { World } from '$lib/engine/world/types';
import { validateWorld } from '$lib/engine/world/validate';
import { valid } from '$lib/formats/format-error';
import { findYumina } from '$lib/formats/yumina/detect';
import { readYumina } from '$lib/formats/yumina/read-yumina';

export async function readWorldFile(path: string): Promise<World> {
  try {
    const data: unknown = parse(new TextDecoder().decode(await readFile(path)));
    const yumina = findYumina(data);
    return yumina ? readYumina(yumina, path).world : valid(validateWorld(data), 'world');
  } catch (error) {
    throw new Error(`${path}: ${errorMessage(error)}`, { cause: error });
  }
}
