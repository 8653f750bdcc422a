// Worked turns from another game. Small models follow these far better than they follow rules.
import type { JsonTable } from '$lib/base/json';

export const EXAMPLE_VARIABLES = [
  'room (one of Yard, Mill Floor, Loft): Where the player is.',
  'bag (a list): What the player has.',
  'ada (a number): How much Ada likes the player.',
  'ben (a number): How much Ben likes the player.',
];

interface ExampleTurn {
  values: JsonTable;
  said: string;
  prose: string;
  answer: { summary: string; changes: JsonTable[] };
}

const START = { room: 'Yard', bag: ['iron key'], ada: 20, ben: 20 };
const INSIDE = { ...START, room: 'Mill Floor' };
const LADEN = { ...INSIDE, bag: ['iron key', 'sack'] };

export const EXAMPLE_TURNS: ExampleTurn[] = [
  {
    values: START,
    said: 'In',
    prose: 'Mill Floor\nA ladder leads to the loft. A sack lies here.',
    answer: {
      summary: 'The player is now at Mill Floor.',
      changes: [{ quote: 'Mill Floor', variable: 'room', becomes: 'Mill Floor' }],
    },
  },
  {
    values: INSIDE,
    said: 'Grab sack',
    prose: 'Got it.',
    answer: {
      summary: 'The player now has the sack.',
      changes: [{ quote: 'Got it', variable: 'bag', gained: 'sack' }],
    },
  },
  {
    values: LADEN,
    said: 'I ask Ben the time.',
    prose: '"Noon," he says, sweeping. Something creaks.',
    answer: {
      summary: 'Ben tells the time.',
      changes: [{ quote: 'Noon', variable: 'none' }],
    },
  },
  {
    values: LADEN,
    said: 'I read Ben’s letter.',
    prose: 'He snatches it back. "Go away."',
    answer: {
      summary: 'Ben is angry with the player.',
      changes: [{ quote: 'He snatches it back', variable: 'ben', fall: 5 }],
    },
  },
  {
    values: { ...LADEN, ben: 15 },
    said: 'Leave key in box',
    prose: 'Very well.',
    answer: {
      summary: 'The player no longer has the key.',
      changes: [{ quote: 'Very well', variable: 'bag', lost: 'iron key' }],
    },
  },
  {
    values: { ...LADEN, bag: ['sack'], ben: 15 },
    said: 'I climb up and help Ada.',
    prose: 'In the loft, she thanks you warmly.',
    answer: {
      summary: 'The player is now at Loft. Ada is pleased.',
      changes: [
        { quote: 'In the loft', variable: 'room', becomes: 'Loft' },
        { quote: 'thanks you warmly', variable: 'ada', rise: 3 },
      ],
    },
  },
];
