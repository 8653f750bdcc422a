import type { ModelChoice } from '$lib/engine/story/story';
import { USUAL_REPLY_LIMIT } from '$lib/models/gauge';
import type { Model } from '$lib/models/model';
import { getConnection } from '$lib/library/connections/connections';
import { openModel } from '$lib/library/connections/open-model';

/** Without the settings made for prose: short replies would cut its edits, and variety would garble them. */
export async function builderFor(choice: ModelChoice | undefined): Promise<Model | undefined> {
  const connection = choice && (await getConnection(choice.connection));
  if (!connection) return undefined;
  const { replyLimit = 0 } = connection;
  const settings = {
    sampling: undefined,
    reasoning: undefined,
    replyLimit: replyLimit > USUAL_REPLY_LIMIT ? replyLimit : undefined,
  };
  return openModel({ ...connection, ...settings }, choice.model);
}
