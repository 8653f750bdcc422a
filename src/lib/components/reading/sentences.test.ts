import { expect, test } from 'vitest';
import { SentenceFeed, voiceFor } from './sentences';

test('each sentence of a stream is given once, when it is whole', () => {
  const text = 'The door opens. “Who is there?” A cat looks out.\n\n* * *\n\n雨が降る。傘がない。';
  const feed = new SentenceFeed();
  const given = [...text].flatMap((_, i) => feed.take(text.slice(0, i), false).sentences);
  expect([given.length, ...given, ...feed.take(text, true).sentences]).toEqual([
    4,
    'The door opens.',
    '“Who is there?”',
    'A cat looks out.',
    '雨が降る。',
    '傘がない。',
  ]);
});

test('a continuation is read from where it goes on, and another telling from its start', () => {
  expect(new SentenceFeed('One. Two.').take('One. Two. Three.', true).sentences).toEqual([
    'Three.',
  ]);
  expect(new SentenceFeed('One. Two.').take('Uno. Dos.', true)).toEqual({
    sentences: ['Uno.', 'Dos.'],
    isAfresh: true,
  });
});

test('a voice that sends text away is used only if the player chose it', () => {
  const online = { voiceURI: 'online', localService: false, lang: 'fr-FR', default: true };
  const [english, french] = ['en-GB', 'fr-CA'].map((lang) => ({
    voiceURI: lang,
    localService: true,
    lang,
    default: false,
  }));
  expect(voiceFor([online, english, french], 'fr')).toBe(french);
  expect(voiceFor([online, english], 'fr', 'gone')).toBe(english);
  expect(voiceFor([online], 'fr')).toBeUndefined();
  expect(voiceFor([online, french], 'fr', 'online')).toBe(online);
});
