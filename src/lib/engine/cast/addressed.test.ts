import { expect, test } from 'vitest';
import { addressedIn, whisperedTo } from './addressed';

const cast = [
  { id: 'ada', name: 'Ada Hale', aliases: ['cook'] },
  { id: 'ben', name: 'Ben Hale' },
  { id: 'will', name: 'Dr Will' },
  { id: 'mei', name: '小梅' },
];

test.each([
  ['Ada, where is it?', 'ada'],
  ['what do you think, ben?', 'ben'],
  ['I ask Ben about Ada.', 'ben'],
  ['Ada, did you see Ben?', 'ada'],
  ['Ada, Ben is lying.', 'ada'],
  ['Ben and Ada, sit down.', 'ben ada'],
  ['Ben, stay. Ada, go.', 'ben ada'],
  ['I tell the cook to hurry.', 'ada'],
  ['@ben hello', 'ben'],
  ['I hand Ben the spade.', 'ben'],
  ['Dr. Will, a word.', 'will'],
  ['小梅，你好', 'mei'],
  ['我问小梅在哪里', 'mei'],
  ['Everyone, listen.', 'ada ben will mei'],
  ['Everyone except Ben and Will, listen.', 'ada mei'],
  ['I read the will.', ''],
  ['I search Ada’s kitchen.', ''],
  ['I think about Ben.', ''],
  ['I sit on the bench in Canada.', ''],
  ['Hale, come here.', ''],
  ['I wait until everyone has gone.', ''],
])('%s', (said, ids) => {
  expect(
    addressedIn(said, cast, cast)
      .map(({ id }) => id)
      .join(' '),
  ).toBe(ids);
});

test('one who cannot answer is not stood in for by one who is only named', () => {
  expect(addressedIn('Ada, did you see Ben?', cast, cast.slice(1))).toEqual([]);
});

test.each([
  ['Ada, I did it.', 'ada'],
  ['"Psst, Ben, over here."', 'ben'],
  ['I whisper to the cook that Ben lies.', 'ada'],
  ['I hide the knife where Ben will never find it.', ''],
  ['Don’t tell Ben, Ada, but I did it.', ''],
  ['While Ben is not looking, I slip Ada the key.', ''],
  ['Ben must never know.', ''],
  ['I would never whisper to Ben.', ''],
  ['Everyone, listen.', ''],
])('the whisper “%s” is heard by “%s”', (said, hearer) => {
  expect(
    whisperedTo(said, cast, cast)
      .map(({ id }) => id)
      .join(),
  ).toBe(hearer);
});
