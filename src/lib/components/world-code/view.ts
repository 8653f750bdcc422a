import { isEntryOn } from '$lib/engine/lore/eligibility';
import { isAlwaysOn } from '$lib/engine/lore/entry-index';
import { playerName } from '$lib/engine/state/player';
import { memo } from '$lib/base/memo';
import { backgroundAt } from '$lib/engine/stage/scenery';
import { shownChoices, whyHidden } from '$lib/engine/stage/widgets';
import { switchKey } from '$lib/engine/state/access';
import type { GameState } from '$lib/engine/state/game-state';
import { declaredValues, idsByName } from '$lib/engine/state/scope';
import type { World } from '$lib/engine/world/types';
import type { View } from '$lib/sandbox/notes';
import { canRereadNewest } from '../actions/press.svelte';
import { soundOf } from '../audio/sound-of';
import type { Play } from '../play/play.svelte';

const SLOT = switchKey('slot', '');

export function slotsOn({ switches }: GameState): string[] {
  return Object.keys(switches)
    .filter((key) => switches[key] && key.startsWith(SLOT))
    .map((key) => key.slice(SLOT.length));
}

const worldPart = memo((world: World) => ({
  worldId: world.id,
  worldName: world.name,
  worldCover: world.cover ?? null,
  language: world.language ?? 'en',
  names: idsByName(world),
  allEntries: world.entries
    .toSorted((a, b) => (a.order ?? 0) - (b.order ?? 0))
    .map((entry, position) => ({
      id: entry.id,
      name: entry.name ?? entry.id,
      content: entry.text,
      keywords: entry.keys ?? [],
      position,
      enabled: true,
      alwaysSend: isAlwaysOn(entry),
      worldbookId: entry.group,
    })),
  worldbooks: (world.groups ?? []).map(({ id, name = id }) => ({ id, name })),
  loreUiBindings: world.entries.flatMap(({ id, slot }) =>
    slot ? { slotId: slot, entryId: id } : [],
  ),
}));

const statePart = memo((world: World) =>
  memo((state: GameState) => {
    const background = backgroundAt(world, state);
    const choices = (world.widgets ?? []).flatMap((widget) =>
      widget.type === 'buttons' && !whyHidden(world, state, widget) ? widget.choices : [],
    );
    return {
      variables: declaredValues(world, state),
      entriesOff: world.entries
        .filter((entry) => !isEntryOn(world, state, { ...entry, slot: undefined }))
        .map(({ id }) => id),
      slotsOn: slotsOn(state),
      background: background ? { id: background.id, url: background.file } : null,
      ending: state.ending ?? null,
      pendingChoices: shownChoices(world, state, choices).flatMap(({ say }) => say ?? []),
    };
  }),
);

export function frameViewOf(play: Play): Omit<View, 'sendFailureNonce' | 'pendingRulings'> {
  const { world, state, story, live } = play;
  const failure = play.failure ?? play.snapshot.head?.cause;
  const name = playerName(play.snapshot);
  const sound = soundOf(play);
  return {
    ...worldPart(world),
    ...statePart(world)(state),
    sessionId: story.id,
    user: { name, avatar: null },
    currentUser: { id: 'player', name, image: null },
    readOnly: play.readOnly,
    canUndo: play.snapshot.canUndo,
    canReread: canRereadNewest(play),
    isStreaming: play.busy,
    streamingContent: [live?.text, live?.closing].filter(Boolean).join('\n\n'),
    streamingReasoning: live?.thinking ?? '',
    // A provider's own words can name an address or part of a key, so they stay outside.
    error: failure ? 'The reply failed.' : null,
    errorCode: failure ? 'reply_failed' : null,
    // The frame has no composer in a world that only draws messages.
    draft: world.ui?.surface === 'message' ? '' : play.draft,
    volumes: { bgm: sound.getVolume('music'), sfx: sound.getVolume('effect') },
  };
}
