import type { JsonTable } from '$lib/base/json';
import { slug } from '$lib/base/text';
import type { Background, Picture, Widget, World } from '$lib/engine/world/types';
import { inOpenings, NEVER } from '../common/expression-text';
import { Ids } from '../common/ids';
import { asFlag, asNumber, compact, extraFor, unlessEmpty, type Loose } from '../common/loose';
import { operand } from './conditions';
import { noteHosted, YUMINA, type Context } from './context';

function identify(item: Loose, ids: Ids, noun: string): { id: string; name?: string } {
  const name = item.word('name');
  return { id: ids.claim(item.word('id') ?? (slug(name ?? '') || noun)), name };
}

function readWidget(item: Loose, ids: Ids, context: Context): Widget | undefined {
  const config = item.part('config');
  const variable = config.word('variableId');
  const hidden = item.flag('visible') === false ? NEVER : undefined;
  const common = { ...identify(item, ids, 'widget'), if: hidden, place: 'top' as const };
  const type = item.choice('type');
  if (type === 'image-panel') {
    const file = config.word('url', 'fallbackUrl');
    noteHosted(file, common.name ?? common.id, context.report);
    return { type: 'picture', ...common, variable, file };
  }
  if (!variable) return undefined;
  if (type === 'stat-bar') {
    const full = config.word('secondaryVariableId');
    const max = full && operand(full, context);
    return { type: 'bar', ...common, variable, max, color: config.word('color') };
  }
  if (type === 'text-display') {
    const format = config.text('format')?.replaceAll('{{value}}', '{value}');
    return { type: 'value', ...common, variable, format, icon: config.word('icon') };
  }
  if (type !== 'inventory-grid') return undefined;
  const [columns, slots] = [config.count('columns'), config.count('maxSlots')];
  return { type: 'inventory', ...common, variable, columns, slots };
}

export const byOrder = (a: Loose, b: Loose): number =>
  (asNumber(a.peek('order')) ?? 0) - (asNumber(b.peek('order')) ?? 0);

/** Yumina writes some shares from 0 to 1 and some as percents. */
const fraction = (share: number | undefined): number | undefined =>
  share !== undefined && share > 1 ? share / 100 : share;

function readBackground(item: Loose, ids: Ids, context: Context): Background {
  const identity = identify(item, ids, 'background');
  const file = item.word('url') ?? '';
  noteHosted(file, identity.name ?? identity.id, context.report);
  const openings = inOpenings(item.words('greetingIds'));
  item.keep('greetingIds');
  const isDefault = asFlag(item.take('isDefault'));
  return compact({
    ...identity,
    file,
    if: isDefault ? openings : undefined,
    default: (isDefault && !openings) || undefined,
    note: item.text('scene'),
    dim: fraction(item.number('dim', 0, 100)),
    blur: item.number('blur', 0),
    extra: extraFor(YUMINA, item.rest()),
  });
}

function readPicture(item: Loose, ids: Ids, context: Context): Picture {
  const identity = identify(item, ids, 'picture');
  const file = item.word('url') ?? '';
  noteHosted(file, identity.name ?? identity.id, context.report);
  const note = asFlag(item.peek('allowAiControl')) === false ? undefined : item.text('scene');
  return compact({ ...identity, file, note, extra: extraFor(YUMINA, item.rest()) });
}

/** Widgets with no equal here go to `unused`. */
export function readPresentation(
  world: Loose,
  unused: JsonTable[],
  context: Context,
): Pick<World, 'widgets' | 'backgrounds' | 'pictures'> {
  const [widgetIds, backgroundIds, pictureIds] = [new Ids(), new Ids(), new Ids()];
  const widgets: Widget[] = [];
  for (const item of world.items('components').sort(byOrder)) {
    const widget = readWidget(item, widgetIds, context);
    item.take('order');
    if (widget) widgets.push(compact({ ...widget, extra: extraFor(YUMINA, item.rest()) }));
    else {
      unused.push(item.data);
      context.report.drop('Widgets that have no equal here', item.word('name', 'type'));
    }
  }
  const backgrounds = world.items('backgrounds');
  const pictures = world.items('sceneImages');
  return {
    widgets: unlessEmpty(widgets),
    backgrounds: unlessEmpty(backgrounds.map((it) => readBackground(it, backgroundIds, context))),
    pictures: unlessEmpty(pictures.map((item) => readPicture(item, pictureIds, context))),
  };
}
