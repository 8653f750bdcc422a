import type { Persona } from '$lib/engine/world/types';
import { permission } from '$lib/library/permissions';
import { setting, type Setting } from '$lib/library/settings';

export const SANDBOX_NOTICE =
  'This world runs its own code, in a sandbox. The code cannot reach your keys, your other worlds or the app. ' +
  'It does see this story and your persona’s name, and a determined author could leak those or freeze the page.';

export const PERSONA_HINT =
  'With this off, the world and its narrator get only the name. With it on, its code can learn the rest.';

export const hasPersonaDetails = (persona?: Persona): boolean =>
  Boolean(persona?.appearance || persona?.personality || persona?.backstory);

/** The player has read the notice for this world. */
export const codeAccepted = (worldId: string): Setting<boolean> =>
  permission('codeAccepted', worldId, false);

/** Null until the player has been asked. */
export const personaShared = (worldId: string): Setting<boolean | null> =>
  permission<boolean | null>('codePersona', worldId, null);

export const modelAllowed = (worldId: string): Setting<boolean> =>
  permission('codeModel', worldId, false);

export const worldStorage = (worldId: string): Setting<[key: string, value: string][]> =>
  setting<[string, string][]>(`codeStorage:${worldId}`, []);
