import blank from './blank.yaml?raw';
import mystery from './mystery.yaml?raw';
import romance from './romance.yaml?raw';
import survival from './survival.yaml?raw';

export const TEMPLATES = [
  { name: 'Blank', about: 'An empty page. Add what your story needs.', source: blank },
  {
    name: 'Survival',
    about: 'Warmth runs out, wood is scarce, and help is days away.',
    source: survival,
  },
  { name: 'Romance', about: 'Trust grows slowly, and opens what was kept back.', source: romance },
  {
    name: 'Mystery',
    about: 'Clues to gather, a secret to earn, and one accusation.',
    source: mystery,
  },
];
