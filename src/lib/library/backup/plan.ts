// What a restore would do, in the player's words.
import { shorten } from '$lib/base/text';
import type { Stamped } from '$lib/storage/clock';
import type { NodeRecord } from '$lib/storage/records';
import { clashesIn } from '../clashes';
import { CLASHING } from '../has-clashes';
import { lostEdit } from '../merge/lost-edit';
import { isSame } from '../merge/same';
import { bare } from '../bare';
import { BACKED_UP } from './contents';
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

type Listed = Pick<Meetings, 'worldCards' | 'stories' | 'personas' | 'rules' | 'connections'>;

/** `changed` has the ids of the worlds and stories in which something else would change. */
function itemsIn(meetings: Listed, changed: Set<string | undefined>): RestoreItem[] {
  const { worldCards, stories } = meetings;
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

/** Gathers a plan from the parts of a backup, and keeps none of their bulk. Stories come before nodes. */
export class Planner {
  readonly #listed: Listed = {
    worldCards: [],
    stories: [],
    personas: [],
    rules: [],
    connections: [],
  };
  readonly #changed = new Set<string | undefined>();
  readonly #clashes: [owner: string, what: string][] = [];
  /** Each story's head here, unless the backup has that node too. */
  readonly #ownHeads = new Map<string, string>();
  readonly #gainingNodes = new Set<string>();

  add(meetings: Meetings): void {
    for (const name of BACKED_UP) {
      const all = meetings[name] as Meeting<Owned>[];
      const listed: unknown[] | undefined = this.#listed[name as keyof Listed];
      for (const meeting of all) {
        const { next } = meeting;
        if (listed) listed.push(meeting);
        else if (name !== 'worldVersions' && showsChange(meeting))
          this.#changed.add(next.storyId ?? next.worldId ?? next.id);
      }
    }
    for (const table of CLASHING)
      for (const { ours, next } of meetings[table] as Meeting<Stamped>[]) {
        const known = ours ? clashesIn(table, ours) : [];
        for (const clash of clashesIn(table, next))
          if (!known.some((other) => isSame(other, clash)))
            this.#clashes.push([clash.owner, clash.name]);
      }
    for (const { ours } of meetings.stories) if (ours?.head) this.#ownHeads.set(ours.id, ours.head);
    for (const meeting of meetings.nodes) this.#addNode(meeting);
  }

  #addNode(meeting: Meeting<NodeRecord>): void {
    const { storyId, id } = meeting.next;
    if (this.#ownHeads.get(storyId) === id) this.#ownHeads.delete(storyId);
    if (!meeting.ours) this.#gainingNodes.add(storyId);
    const lost = lostEdit(meeting);
    if (lost !== undefined)
      this.#clashes.push([storyId, `a message. Its earlier edit: “${shorten(lost, 300)}”`]);
  }

  plan(): RestorePlan {
    const items = itemsIn(this.#listed, this.#changed);
    const names = new Map(items.map(({ id, name }) => [id, name]));
    const branched = [...this.#ownHeads.keys()]
      .filter((id) => this.#gainingNodes.has(id))
      .map((id) => `${names.get(id)} was played on both sides, and keeps both branches`);
    const fields = this.#clashes.map(([owner, what]) => `${names.get(owner) ?? owner}, ${what}`);
    return { items, clashes: [...branched, ...fields.sort()] };
  }
}
