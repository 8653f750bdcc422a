import { without, type JsonTable } from '$lib/base/json';
import type { World } from '$lib/engine/world/types';
import { validateWorld } from '$lib/engine/world/validate';
import { valid, type FileKind } from '../common/format-error';
import { asText, keptFor, Loose } from '../common/loose';
import type { Report } from '../common/report';
import { asTypedGame, schemaOf, scriptsIn } from '../mvu/typed-game';
import { TAVERN } from './card-parts';
import { withChatVariables } from './chat-variables';
import { readRegexScripts } from './regex-scripts';
import { noteUnrun } from './unrun';
import { READING } from './former';

const LOADS_MVU = /^\s*import\s*['"][^'"]*(MagVarUpdate|mvu[-_]bundle)[^'"]*['"];?\s*$/i;

/** The scripts move out of what was kept, as export writes them from the rewrites. */
function withRewrites(world: World, extensions: Loose, report: Report): World {
  const scripts = [
    extensions.peek('regex_scripts'),
    extensions.part('risuai').peek('customScripts'),
  ];
  const rewrites = readRegexScripts(
    scripts.flatMap((list) => list ?? []),
    report,
  );
  if (!rewrites.length || world.rewrites) return world;
  const kept: JsonTable = {
    ...keptFor(TAVERN, world),
    extensions: without(extensions.data, 'regex_scripts'),
  };
  return { ...world, rewrites, extra: { ...world.extra, [TAVERN]: kept } };
}

/**
 * What makes a card a game. It reads only the world and what that kept of its file, so it serves
 * a card that was imported earlier as well.
 */
export function asGame(data: object, kind: FileKind, report: Report): World {
  const plain = valid(validateWorld(data), kind);
  const extensions = new Loose(keptFor(TAVERN, plain)).part('extensions');
  const scripts = scriptsIn([
    extensions.peek('tavern_helper') ?? [],
    extensions.peek('TavernHelper_scripts') ?? [],
  ]);
  for (const script of scripts) {
    if (!LOADS_MVU.test(script.content) && !schemaOf(script)) report.drop('Scripts', script.name);
  }
  const blocks = plain.openings.flatMap(
    (opening) => asText(keptFor(TAVERN, opening).initvar) ?? [],
  );
  const game = withChatVariables(
    asTypedGame(withRewrites(plain, extensions, report), blocks, scripts),
  );
  noteUnrun(game, report);
  const extra = { ...game.extra, [TAVERN]: { ...keptFor(TAVERN, game), ...READING } };
  return valid(validateWorld({ ...game, extra }), kind);
}
