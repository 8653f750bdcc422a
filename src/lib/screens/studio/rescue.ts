import { download, fileOf } from '$lib/components/export/save-file';
import type { WorldDraft } from './draft/draft.svelte';
import { asYaml, waitingYaml } from './draft/yaml';

export function downloadWaitingYaml(draft: WorldDraft): void {
  const text = waitingYaml(draft);
  if (text !== undefined)
    download(fileOf(`${draft.world.id}-unfinished.yaml`, text, 'application/yaml'));
}

/** What is on the screen, for when the library cannot store it. */
export function downloadDraft(draft: WorldDraft): void {
  download(fileOf(`${draft.world.id}.yaml`, asYaml(draft).source, 'application/yaml'));
  downloadWaitingYaml(draft);
}
