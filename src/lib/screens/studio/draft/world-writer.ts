import { Job, type RemoteJobs } from '$lib/components/jobs/job.svelte';
import type { World } from '$lib/engine/world/types';
import { saveEdition } from '$lib/library/worlds/save-edition';
import { keepVersion } from '$lib/library/worlds/versions';

/** Storing more entries than this would hold up the typing. Fewer are stored before a worker could start. */
const MOST_ENTRIES_ON_THE_PAGE = 1000;

interface WorldWriter {
  saveEdition: typeof saveEdition;
  keepVersion: typeof keepVersion;
}

function inWorker<T>(step: (jobs: RemoteJobs) => Promise<T>): Promise<T> {
  const job = new Job();
  return job.run(step).finally(() => job.end());
}

const OFF_THE_PAGE: WorldWriter = {
  saveEdition: async (id, base, edited) => ({
    edition: edited,
    ...(await inWorker((jobs) => jobs.saveEdition(id, base, edited))),
  }),
  keepVersion: (id) => inWorker((jobs) => jobs.keepVersion(id)),
};

export const writerFor = ({ entries }: World): WorldWriter =>
  entries.length > MOST_ENTRIES_ON_THE_PAGE ? OFF_THE_PAGE : { saveEdition, keepVersion };
