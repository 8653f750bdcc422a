// Worked turns from another game. Small models follow these far better than they follow rules.
import type { JsonTable } from '$lib/base/json';

export const EXAMPLE_VARIABLES = [
  'room (one of ["Yard","Mill"]): Where the player is.',
  'bag (a list): What the player has.',
  'miller (a number): How much the miller likes the player.',
];

interface ExampleTurn {
  values: JsonTable;
  said: string;
  prose: string;
  answer: JsonTable;
}

const SAME = { room: null, bag: null, miller: null };

export const EXAMPLE_TURNS: ExampleTurn[] = [
  {
    values: { room: 'Yard', bag: ['iron key'], miller: 20 },
    said: 'I go in.',
    prose: 'The mill. The air is white, and there is a sack here.',
    answer: { ...SAME, room: { quote: 'The mill', value: 'Mill' } },
  },
  {
    values: { room: 'Mill', bag: ['iron key'], miller: 20 },
    said: 'I take the sack and help him sweep.',
    prose: 'You have it. He thanks you warmly.',
    answer: {
      ...SAME,
      bag: { quote: 'You have it', gained: ['sack'], lost: [] },
      miller: { quote: 'thanks you warmly', rise: 3 },
    },
  },
  {
    values: { room: 'Mill', bag: ['iron key', 'sack'], miller: 23 },
    said: 'I pull the lever.',
    prose: 'The wheel groans. A rat runs out to the yard.',
    answer: SAME,
  },
  {
    values: { room: 'Mill', bag: ['iron key', 'sack'], miller: 23 },
    said: 'I throw down the key.',
    prose: 'It is gone. He glares at you.',
    answer: {
      ...SAME,
      bag: { quote: 'It is gone', gained: [], lost: ['iron key'] },
      miller: { quote: 'He glares', fall: 5 },
    },
  },
];
