import { own } from '$lib/base/json';
import { slug } from '$lib/base/text';
import type { MusicChoice, Track, WorldAudio } from '$lib/engine/world/types';
import { anyOf, NEVER } from '../common/expression-text';
import { Ids } from '../common/ids';
import { compact, extraFor, unless, unlessEmpty, type Loose } from '../common/loose';
import { readConditions } from './conditions';
import { noteHosted, YUMINA, type Context } from './context';

export const TRACK_TYPES: Record<string, Track['kind']> = {
  bgm: 'music',
  sfx: 'effect',
  ambient: 'ambience',
};

function readTrack(item: Loose, ids: Ids, { report }: Context): Track {
  const name = item.word('name');
  const id = ids.claim(item.word('id') ?? (slug(name ?? '') || 'track'));
  const file = item.word('url') ?? '';
  noteHosted(file, name ?? id, report);
  return compact({
    id,
    name,
    kind: unless(own(TRACK_TYPES, item.choice('type') ?? ''), 'music'),
    file,
    loop: item.flag('loop'),
    volume: unless(item.number('volume', 0, 1), 1),
    fadeIn: unless(item.number('fadeIn', 0), 0),
    fadeOut: unless(item.number('fadeOut', 0), 0),
    maxSeconds: unless(item.number('maxDuration', 0), 0),
    model: unless(item.flag('allowAiControl'), true),
    note: item.text('aiNote'),
    extra: extraFor(YUMINA, item.rest()),
  });
}

function readPlaylist(list: Loose): WorldAudio['playlist'] {
  const tracks = list.words('tracks');
  if (!tracks.length) return undefined;
  const shuffle = list.peek('playMode') === 'shuffle' ? !!list.take('playMode') : undefined;
  const later = list.flag('waitForFirstMessage') ? ('firstTurn' as const) : undefined;
  const start = list.flag('autoPlay') === false ? ('never' as const) : later;
  return compact({ tracks, shuffle, gap: unless(list.number('gapSeconds', 0, 30), 0), start });
}

function readCause(item: Loose, context: Context): Partial<MusicChoice> {
  const type = item.choice('triggerType');
  if (type === 'keyword' || type === 'ai-keyword') {
    const keys = item.words('keywords');
    const says = type === 'keyword' ? { playerSays: keys } : { replySays: keys };
    const wholeWords = item.flag('matchWholeWords') || undefined;
    return keys.length ? { ...says, wholeWords } : { if: NEVER };
  }
  if (type !== 'session-start' && type !== 'turn-count') {
    return { if: readConditions(item, context) };
  }
  // Their fields stay unread, as an expression on `turn` cannot be exported as conditions.
  item.keep('triggerType');
  if (type === 'session-start') return { if: 'turn <= 1' };
  const [at, every] = [item.count('atTurn'), item.count('everyNTurns')];
  item.keep('atTurn');
  item.keep('everyNTurns');
  const onTurn = at ? `turn == ${at}` : undefined;
  return { if: anyOf([onTurn, every ? `turn > 0 and turn % ${every} == 0` : undefined]) ?? NEVER };
}

function readMusic(item: Loose, context: Context): MusicChoice[] {
  const track = item.word('targetTrackId');
  if (!track) return [];
  const fallback = item.word('fallback') ?? 'default';
  if (fallback === 'previous') item.keep('fallback');
  return [
    compact({
      track,
      ...readCause(item, context),
      priority: unless(item.number('priority'), 0),
      fade: unless(item.number('fadeInDuration', 0), 1),
      after: fallback === 'default' || fallback === 'previous' ? undefined : fallback,
      extra: extraFor(YUMINA, item.rest()),
    }),
  ];
}

export function readAudio(world: Loose, context: Context): WorldAudio | undefined {
  const ids = new Ids();
  const tracks = world.items('audioTracks').map((item) => readTrack(item, ids, context));
  if (!tracks.length) return undefined;
  const music = world.items('conditionalBGM').flatMap((item) => readMusic(item, context));
  const playlist = readPlaylist(world.part('bgmPlaylist'));
  return compact({ tracks, playlist, music: unlessEmpty(music) });
}
