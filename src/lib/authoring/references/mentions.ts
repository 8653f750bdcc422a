import { memo } from '$lib/base/memo';
import type { World } from '$lib/engine/world/types';
import { Collector, type Collected } from '../kinds/collector';
import { inAction, inBehavior, inField } from '../kinds/rules';
import { inQuestion, inTest } from '../kinds/script';
import { aboutWidget } from '../kinds/widgets';
import { partsOf } from '../parts/parts';
import type { PartData, PartKind } from '../parts/table';

type Mentions<Kind extends PartKind> = (data: PartData[Kind], add: Collector) => void;

const nothing = (): void => {};

const MENTIONS: { [Kind in PartKind]: Mentions<Kind> } = {
  world: ({ settings }, add) => add.at('settings', 'narrator').prose(settings?.narrator),
  question: inQuestion,
  opening({ text, set }, add) {
    add.at('set').values(set);
    add.at('text').prose(text, { use: 'writes' });
  },
  entry(entry, add) {
    add.at('each').expression(entry.each, { wants: 'json' });
    add.at('if').expression(entry.if);
    add.at('group').id('group', entry.group);
    add.at('knownTo').speakers(entry.knownTo);
    add.overRows(entry.each).at('text').prose(entry.text);
    for (const field of ['keys', 'secondaryKeys'] as const)
      if (entry[field]?.some((key) => key.includes('{{'))) add.at(field).text(entry[field]);
  },
  member({ text, knows, present }, add) {
    add.at('present').expression(present);
    add.at('text').prose(text);
    add.at('knows').prose(knows);
  },
  group(group, add) {
    add.at('if').expression(group.if);
    group.openings?.forEach((id, i) => add.at('openings', i).id('opening', id));
  },
  variable(variable, add) {
    add.at('group').id('group', variable.group);
    add.at('knownTo').speakers(variable.knownTo);
    inField(variable, add, add.part.id);
  },
  behavior: inBehavior,
  action: inAction,
  // Its `replace` is often a page of HTML and scripts, whose braces name nothing of ours.
  rewrite: nothing,
  widget(widget, add) {
    add.at('if').expression(widget.if);
    if ('variable' in widget) add.at('variable').target(widget.variable);
    aboutWidget(widget).mentions?.(widget, add);
  },
  theme: nothing,
  background(background, add) {
    add.at('if').expression(background.if);
    add.at('note').text(background.note);
  },
  portrait: nothing,
  picture: ({ caption, note }, add) => add.text({ caption, note }),
  audio({ playlist, music }, add) {
    playlist?.tracks.forEach((id, i) => add.at('playlist', 'tracks', i).id('track', id));
    music?.forEach((choice, i) => {
      for (const key of ['track', 'after'] as const)
        add.at('music', i, key).id('track', choice[key]);
      add.at('music', i, 'if').expression(choice.if);
    });
  },
  track: ({ note }, add) => add.at('note').text(note),
  ui: nothing,
  file: nothing,
  test: inTest,
};

/** Most of a large world is entries that name nothing, and an edit leaves them as they are. */
const plainEntries = new WeakSet<object>();

export const collectFrom = memo((world: World): Collected => {
  const found: Collected = { mentions: [], effects: [] };
  for (const part of partsOf(world)) {
    if (part.kind === 'entry' && plainEntries.has(part.data)) continue;
    const before = found.mentions.length;
    (MENTIONS[part.kind] as Mentions<PartKind>)(part.data, new Collector(world, found, part));
    if (part.kind === 'entry' && found.mentions.length === before) plainEntries.add(part.data);
  }
  return found;
});
