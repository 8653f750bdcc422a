// What a restore writes on top of the merge.
import type { ModelChoice } from '$lib/engine/story/story';
import type { ClockedTable, Records } from '$lib/storage/records';
import { DAY } from '../bin-time';
import { isSoundWorld } from '../soundness';
import { isSame } from '../merge/same';
import { mergeShapeOf } from '../merge/shapes';
import { stamp } from '../merge/stamp';
import { cardFields } from '../worlds/worlds';
import type { Meeting, Meetings } from './merge-in';

/** Live on either side means live. What stays in the bin has its full time there again. */
function binnedAt(
  { ours, theirs, next }: Meeting<{ deletedAt?: number }>,
  now: number,
): number | undefined {
  if (!theirs) return next.deletedAt;
  if (!theirs.deletedAt || (ours && !ours.deletedAt)) return undefined;
  return next.deletedAt && next.deletedAt > now - DAY ? next.deletedAt : now;
}

export function addFreshWrites(
  meetings: Meetings,
  moved: Map<string, string>,
  writer: string,
  now: number,
): void {
  function write<Name extends ClockedTable>(
    name: Name,
    meeting: Meeting<Records[Name]>,
    changes: Partial<Records[Name]>,
  ): void {
    meeting.next = stamp(meeting.next, { ...meeting.next, ...changes }, writer, mergeShapeOf(name));
  }
  /** A choice that came from the other side means the address that it had there. */
  function followed(next?: ModelChoice, ours?: ModelChoice): ModelChoice | undefined {
    const connection = !isSame(next, ours) && next && moved.get(next.connection);
    return connection ? { ...next, connection } : next;
  }

  const bodies = new Map(meetings.worlds.map((meeting) => [meeting.next.id, meeting]));
  for (const card of meetings.worldCards) {
    const { ours, theirs, next } = card;
    const body = bodies.get(next.id);
    const isBlend = [body?.ours, body?.theirs].every(
      (it) => it && !isSame(it.world, body?.next.world),
    );
    write('worldCards', card, {
      ...(body ? isSoundWorld(body.next) && cardFields(body.next.world) : ours),
      deletedAt: binnedAt(card, now),
      updatedAt: Math.max(ours?.updatedAt ?? 0, theirs?.updatedAt ?? 0) + Number(isBlend),
    });
  }
  for (const story of meetings.stories) {
    const model = followed(story.next.model, story.ours?.model);
    write('stories', story, { deletedAt: binnedAt(story, now), model });
  }
  for (const connection of meetings.connections) {
    const background = followed(connection.next.background, connection.ours?.background);
    write('connections', connection, { background });
  }
}
