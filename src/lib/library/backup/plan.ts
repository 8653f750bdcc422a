// What a restore would do, in the player's words.
import { shorten } from '$lib/base/text';
import type { Revision } from '$lib/engine/story/node';
import type { Stamped } from '$lib/storage/clock';
import type { NodeRecord } from '$lib/storage/records';
import { clashesIn } from '../clashes';
import { CLASHING } from '../has-clashes';
import { isSame } from '../merge/same';
import { bare } from '../bare';
import type { Meeting, Meetings } from './merge-in';

export type RestoreOutcome = 'added' | 'put-back' | 'merged' | 'binned' | 'same';

export interface RestoreItem {
  kind: 'world' | 'story' | 'persona' | 'rule' | 'connection';
  id: string;
  name: string;
  outcome: RestoreOutcome;
}

export interface RestorePlan {
  items: RestoreItem[];
  /** What was changed on both sides. Each keeps both copies. */
  clashes: string[];
}

export const showsChange = ({ ours, next }: Meeting<Stamped>): boolean =>
  !ours || !isSame(bare(ours), bare(next));

type Owned = Stamped & { worldId?: string; storyId?: string; id?: string; deletedAt?: number };

function itemsIn(meetings: Meetings): RestoreItem[] {
  const { worldCards, worlds, assets, kept, stories, nodes, summaries, drafts } = meetings;
  const changed = new Set(
    ([...worlds, ...assets, ...kept, ...nodes, ...summaries, ...drafts] as Meeting<Owned>[])
      .filter(showsChange)
      .map(({ next }) => next.storyId ?? next.worldId ?? next.id),
  );
  const cards = new Map(worldCards.map((card) => [card.next.id, card]));
  function outcomeOf(meeting: Meeting<Owned>): RestoreOutcome {
    const { ours, next, revives } = meeting;
    const world = cards.get(next.worldId ?? '');
    if (next.deletedAt || world?.next.deletedAt) return 'binned';
    if (revives || ours?.deletedAt || (ours && world?.ours?.deletedAt)) return 'put-back';
    if (!ours) return 'added';
    return showsChange(meeting) || changed.has(next.id) ? 'merged' : 'same';
  }
  const items = <Row extends Owned & { id: string }>(
    kind: RestoreItem['kind'],
    all: Meeting<Row>[],
    nameOf: (row: Row) => string | undefined,
  ): RestoreItem[] =>
    all
      .filter(({ theirs }) => theirs)
      .map((it) => ({
        kind,
        id: it.next.id,
        name: nameOf(it.next) ?? it.next.id,
        outcome: outcomeOf(it),
      }));
  return [
    ...items('world', worldCards, ({ name }) => name),
    ...items(
      'story',
      stories,
      (it) => `${cards.get(it.worldId)?.next.name ?? it.worldId}: ${it.name}`,
    ),
    ...items('persona', meetings.personas, ({ name, slug }) => name ?? slug),
    ...items('rule', meetings.rules, ({ name, slug }) => name ?? slug),
    ...items('connection', meetings.connections, ({ name }) => name),
  ];
}

/** The wording that lost, where each side has an edit of a message that the other never saw. */
function lostEdit({ ours, theirs, next }: Meeting<NodeRecord>): string | undefined {
  const adds = (a?: Revision[], b?: Revision[]): boolean =>
    Boolean(a?.some(({ id }) => !b?.some((other) => other.id === id)));
  if (!adds(ours?.revisions, theirs?.revisions) || !adds(theirs?.revisions, ours?.revisions))
    return undefined;
  return [ours?.text, theirs?.text].find((text) => text !== next.text);
}

function clashesOf(meetings: Meetings, items: RestoreItem[]): string[] {
  const names = new Map(items.map(({ id, name }) => [id, name]));
  const fields = CLASHING.flatMap((table) =>
    (meetings[table] as Meeting<Stamped>[]).flatMap(({ ours, next }) => {
      const known = ours ? clashesIn(table, ours) : [];
      return clashesIn(table, next)
        .filter((clash) => !known.some((other) => isSame(other, clash)))
        .map(({ owner, name }) => `${names.get(owner) ?? owner}, ${name}`);
    }),
  );
  const edits = meetings.nodes.flatMap((meeting) => {
    const lost = lostEdit(meeting);
    const story = names.get(meeting.next.storyId);
    return lost === undefined
      ? []
      : `${story}, a message. Its earlier edit: “${shorten(lost, 300)}”`;
  });
  const held = new Set(meetings.nodes.map(({ next }) => `${next.storyId} ${next.id}`));
  const arriving = new Set(
    meetings.nodes.filter(({ ours }) => !ours).map(({ next }) => next.storyId),
  );
  const branched = meetings.stories
    .filter(
      ({ ours }) => ours?.head && arriving.has(ours.id) && !held.has(`${ours.id} ${ours.head}`),
    )
    .map(({ next }) => `${names.get(next.id)} was played on both sides, and keeps both branches`);
  return [...branched, ...fields, ...edits];
}

export function planOf(meetings: Meetings): RestorePlan {
  const items = itemsIn(meetings);
  return { items, clashes: clashesOf(meetings, items) };
}
