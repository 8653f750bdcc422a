import type { JsonTable } from '$lib/base/json';
import type { MusicChoice, Track, Widget } from '$lib/engine/world/types';
import { NEVER } from '../common/expression-text';
import { over } from '../common/loose';
import { TRACK_TYPES } from './audio';
import { composeRoot } from './custom-ui';
import { openingsIn, pathOf, syntaxOf } from './write-conditions';
import { conditionsFor, kept, keyOf, type Writing } from './writing';

function widgetType(widget: Widget, { world }: Writing): [string, object] | undefined {
  if (widget.type === 'bar') {
    const max = widget.max === undefined ? undefined : syntaxOf(widget.max);
    return ['stat-bar', { secondaryVariableId: max && pathOf(max, world), color: widget.color }];
  }
  if (widget.type === 'value')
    return ['text-display', { format: widget.format, icon: widget.icon }];
  if (widget.type === 'picture') return ['image-panel', { url: widget.file }];
  if (widget.type !== 'inventory') return undefined;
  return ['inventory-grid', { columns: widget.columns, maxSlots: widget.slots }];
}

export function writeWidgets(writing: Writing): JsonTable[] {
  return (writing.world.widgets ?? []).flatMap((widget, order) => {
    const { id, name = id } = widget;
    const [type, fields] = widgetType(widget, writing) ?? [];
    if (!type) writing.report.drop('Widgets that Yumina has nothing like', name);
    const config = over({}, { variableId: 'variable' in widget ? widget.variable : '', ...fields });
    const visible = widget.if !== NEVER;
    return type ? [over(kept(widget), { id, name, type, order, visible, config })] : [];
  });
}

function writeTrack(track: Track): JsonTable {
  const { id, name = id, kind = 'music', loop, volume, fadeIn, fadeOut } = track;
  return over(kept(track), {
    ...{ id, name, type: keyOf(TRACK_TYPES, kind), url: track.file, loop, volume, fadeIn, fadeOut },
    maxDuration: track.maxSeconds,
    allowAiControl: track.model,
    aiNote: track.note,
  });
}

function writeMusic(choice: MusicChoice, i: number, writing: Writing): JsonTable {
  const keywords = choice.playerSays ?? choice.replySays;
  const triggerType = choice.playerSays ? 'keyword' : 'ai-keyword';
  const cause = keywords
    ? { triggerType, keywords, matchWholeWords: choice.wholeWords }
    : !kept(choice).triggerType && {
        triggerType: 'variable',
        ...conditionsFor(choice.if, choice.track, writing),
      };
  return over(
    { id: `music-${i + 1}`, name: choice.track, ...kept(choice) },
    {
      targetTrackId: choice.track,
      ...cause,
      priority: choice.priority,
      fadeInDuration: choice.fade,
      fallback: choice.after,
    },
  );
}

export function writeAudio(writing: Writing): object {
  const { tracks = [], playlist, music } = writing.world.audio ?? {};
  return {
    audioTracks: tracks.map(writeTrack),
    bgmPlaylist: playlist && {
      tracks: playlist.tracks,
      ...(playlist.shuffle && { playMode: 'shuffle' }),
      autoPlay: playlist.start !== 'never',
      waitForFirstMessage: playlist.start === 'firstTurn',
      gapSeconds: playlist.gap ?? 0,
    },
    conditionalBGM: music?.map((choice, i) => writeMusic(choice, i, writing)),
  };
}

export function writePictures({ world, report }: Writing): object {
  const backgrounds = world.backgrounds?.map((background) => {
    const { id, name = id, file: url, note: scene, dim, blur } = background;
    const greetingIds = openingsIn(background.if);
    if (background.if && !greetingIds) report.drop('Backgrounds’ conditions', name);
    const isDefault = background.default ?? (greetingIds && true);
    return over(kept(background), { id, name, url, scene, dim, blur, greetingIds, isDefault });
  });
  const sceneImages = world.pictures?.map((picture) => {
    const { id, name = id, file: url, note: scene } = picture;
    return over(kept(picture), { id, name, url, scene });
  });
  return { backgrounds, sceneImages };
}

export function writeCustomUi({ world: { ui, name } }: Writing): JsonTable | undefined {
  if (!ui) return undefined;
  const { entry = 'index.tsx', files } = ui;
  const base = { id: 'root', name, ...kept(ui) };
  if (ui.surface !== 'message') return { ...base, entryFile: entry, files };
  return { ...base, entryFile: 'index.tsx', files: { ...files, ...composeRoot(files[entry], []) } };
}
