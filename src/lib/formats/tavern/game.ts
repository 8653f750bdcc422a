import type { World } from '$lib/engine/world/types';
import { validateWorld } from '$lib/engine/world/validate';
import { valid, type FileKind } from '../common/format-error';
import type { Report } from '../common/report';
import { withChatVariables } from './chat-variables';
import { noteUnrun } from './unrun';

/**
 * What makes a card a game. It reads only the world and what that kept of its file, so it serves
 * a card that was imported earlier as well.
 */
export function asGame(data: object, kind: FileKind, report: Report): World {
  const game = withChatVariables(valid(validateWorld(data), kind));
  noteUnrun(game, report);
  return valid(validateWorld(game), kind);
}
