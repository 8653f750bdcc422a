import { permission } from '$lib/library/permissions';
import { setting, type Setting } from '$lib/library/settings';

export const SANDBOX_NOTICE =
  'This world runs its own code, in a sandbox. The code cannot reach your keys, your other worlds or the app. ' +
  'It does see this story and your persona’s name, and a determined author could leak those or freeze the page.';

export const noticeSeen = setting('codeNoticeSeen', false);

export const modelAllowed = (worldId: string): Setting<boolean> =>
  permission('codeModel', worldId, false);

export const worldStorage = (worldId: string): Setting<[key: string, value: string][]> =>
  setting<[string, string][]>(`codeStorage:${worldId}`, []);
