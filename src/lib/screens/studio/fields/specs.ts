import type { Entry, KeyOptions, World, WorldSettings } from '$lib/engine/world/types';
import { COUNT, namesById, PERCENT, type Spec, type Specs } from './form';

export const ENABLED: Spec = {
  is: 'flag',
  usual: true,
  label: 'On from the start',
  hint: 'If not, it waits for a behavior to switch it on.',
};

export const groupSpec = ({ groups }: World): Spec => ({
  is: 'select',
  label: 'Group',
  none: 'None',
  options: namesById(groups),
  hint: 'It is on only while its group is.',
});

export const KEY_OPTIONS: Specs<KeyOptions> = {
  wholeWords: { is: 'flag', label: 'Whole words only', hint: '“cat” does not match “category”.' },
  matchCase: { is: 'flag', label: 'Match letter case', hint: '“Rose” does not match “rose”.' },
  secondaryKeys: {
    is: 'texts',
    label: 'Secondary keys',
    hint: 'A further test, once a key has matched.',
  },
  secondaryLogic: {
    is: 'select',
    label: 'Secondary keys needed',
    usual: 'any',
    options: {
      any: 'At least one',
      all: 'All of them',
      none: 'None of them',
      notAll: 'Not all of them',
    },
  },
};

export const ENTRY_MATCHING: Specs<Entry> = {
  ...KEY_OPTIONS,
  always: { is: 'flag', label: 'Ignore the keys', hint: 'It is sent whether or not they match.' },
  spreads: {
    is: 'maybe',
    label: 'Its text brings in other entries',
    none: 'Unless it is always on',
  },
  matchIn: {
    is: 'select',
    label: 'Look for keys in',
    none: 'The story and other entries',
    options: { story: 'The story only', entries: 'Other entries only' },
  },
  scanDepth: { ...COUNT, label: 'Messages searched', placeholder: 'As the world says' },
};

export const ENTRY_PLACE: Specs<Entry> = {
  order: {
    is: 'number',
    label: 'Order',
    placeholder: '0',
    hint: 'Lower comes earlier in the prompt.',
  },
  priority: {
    is: 'number',
    label: 'Priority',
    placeholder: '0',
    hint: 'Higher is kept when room is short.',
  },
  depth: { ...COUNT, label: 'Depth', hint: 'Puts it this many messages back in the history.' },
  slot: {
    is: 'id',
    label: 'Lore slot',
    hint: 'Sent only while the world’s code has this slot on.',
  },
  ignoreBudget: { is: 'flag', label: 'Outside the lore budget' },
  recall: {
    is: 'flag',
    label: 'Long lore',
    hint: 'If it does not fit, the passages that bear on the turn are sent.',
  },
};

export const ENTRY_TIMING: Specs<Entry> = {
  chance: { ...PERCENT, label: 'Chance, in percent', placeholder: '100' },
  delay: { ...COUNT, label: 'Delay', hint: 'Messages before it can first be sent.' },
  sticky: { ...COUNT, label: 'Stays for', hint: 'Messages, once it is sent.' },
  cooldown: { ...COUNT, label: 'Rests for', hint: 'Messages, once it is sent.' },
  pools: {
    is: 'texts',
    label: 'Pools',
    hint: 'Of the matching entries in one pool, only one is sent.',
  },
  weight: { is: 'number', min: 0, label: 'Share of the draw', placeholder: '100' },
  preferred: { is: 'flag', label: 'Wins its pool without a draw' },
  scored: { is: 'flag', label: 'Gives way to an entry that matched more keys' },
};

export const WORLD_DETAILS: Specs<World> = {
  author: { is: 'words', label: 'Author' },
  language: {
    is: 'words',
    label: 'Language',
    placeholder: 'en',
    hint: 'A language tag, such as en or zh.',
  },
  tags: { is: 'texts', label: 'Tags', placeholder: 'horror, survival' },
  character: {
    is: 'words',
    label: 'Main character',
    hint: 'What {{char}} stands for. If blank, the world’s name.',
  },
};

export const WORLD_SETTINGS: Specs<WorldSettings> = {
  narrator: {
    is: 'words',
    rows: 3,
    label: 'Narrator basics',
    hint: 'Replaces the built-in ones. Write {{original}} to keep them and add to them.',
  },
  playerName: {
    is: 'words',
    label: 'Player’s name',
    placeholder: 'Player',
    hint: 'For a player with no persona.',
  },
  showState: {
    is: 'select',
    label: 'Values shown to the model',
    usual: 'all',
    options: { all: 'All', changed: 'Those that have changed', none: 'None' },
  },
  scanDepth: { ...COUNT, label: 'Messages searched for keys', placeholder: '2' },
  recursion: { ...COUNT, max: 100, label: 'Times entries bring in entries', placeholder: '0' },
  loreBudget: { ...PERCENT, label: 'Lore budget, in percent', placeholder: '40' },
  loreTokens: { ...COUNT, label: 'Lore budget, in tokens', placeholder: 'No limit' },
  historyLimit: { ...COUNT, label: 'Most messages of history', placeholder: 'No limit' },
  rounds: { ...COUNT, min: 1, max: 20, label: 'Rounds in a chain of behaviors', placeholder: '5' },
};
