import type { WorldFormat } from '$lib/formats/export';

export const WORLD_CHOICES: { id: WorldFormat; name: string; note: string }[] = [
  { id: 'zip', name: 'Zip', note: 'The whole world, with the media that it uses.' },
  { id: 'yaml', name: 'YAML', note: 'One text file to read and edit, without media.' },
  {
    id: 'card',
    name: 'Character card',
    note: 'A picture that plays: the whole world here, and its text in SillyTavern. Send it as a file, as sites strip pictures.',
  },
  { id: 'yumina', name: 'Yumina JSON', note: 'As much of the world as Yumina can play.' },
];
