import type { Component } from 'svelte';
import type { EffectKind, EffectOf, World } from '$lib/engine/world/types';
import { firstCondition } from '../fields/clauses';
import type { Term } from '../fields/terms';
import Audio from './Audio.svelte';
import Background from './Background.svelte';
import { firstChange, firstSwitch } from './blanks';
import Branch from './Branch.svelte';
import Change from './Change.svelte';
import Context from './Context.svelte';
import End from './End.svelte';
import Instruct from './Instruct.svelte';
import Let from './Let.svelte';
import { instructionsOf } from './named';
import Notify from './Notify.svelte';
import Picture from './Picture.svelte';
import type { EffectProps } from './props';
import Raise from './Raise.svelte';
import RemoveInstruction from './RemoveInstruction.svelte';
import Switch from './Switch.svelte';

interface EffectForm<Kind extends EffectKind> {
  words: string;
  /** Undefined while the world has nothing for it to name. */
  blank: (world: World, terms: Term[]) => EffectOf<Kind> | undefined;
  Form: Component<EffectProps<Kind>>;
}

/** In the order of the menu. */
export const EFFECT_EDITORS: { [Kind in EffectKind]: EffectForm<Kind> } = {
  change: { words: 'Change a variable', Form: Change, blank: firstChange },
  notify: { words: 'Show the player a notice', Form: Notify, blank: () => ({ notify: '' }) },
  instruct: {
    words: 'Give the narrator an instruction',
    Form: Instruct,
    blank: () => ({ instruct: '' }),
  },
  removeInstruction: {
    words: 'Withdraw an instruction',
    Form: RemoveInstruction,
    blank: (world) => instructionsOf(world).map((id) => ({ removeInstruction: id }))[0],
  },
  context: { words: 'Tell the narrator once', Form: Context, blank: () => ({ context: '' }) },
  switchOn: {
    words: 'Switch something on',
    Form: Switch,
    blank: (world) => ({ switchOn: firstSwitch(world) }),
  },
  switchOff: {
    words: 'Switch something off',
    Form: Switch,
    blank: (world) => ({ switchOff: firstSwitch(world) }),
  },
  audio: {
    words: 'Play or stop audio',
    Form: Audio,
    blank: ({ audio }) => audio?.tracks[0] && { audio: audio.tracks[0].id },
  },
  background: {
    words: 'Show a background',
    Form: Background,
    blank: ({ backgrounds: [first] = [] }) => first && { background: first.id },
  },
  picture: {
    words: 'Show a picture',
    Form: Picture,
    blank: ({ pictures: [first] = [] }) => first && { picture: first.id },
  },
  raise: { words: 'Raise an event', Form: Raise, blank: () => ({ raise: 'event' }) },
  let: { words: 'Roll or work out a value', Form: Let, blank: () => ({ let: { amount: '1d6' } }) },
  if: {
    words: 'Do one thing or another',
    Form: Branch,
    blank: (_, terms) => ({ if: firstCondition(terms) }),
  },
  end: { words: 'End the story', Form: End, blank: () => ({ end: 'The end' }) },
};
