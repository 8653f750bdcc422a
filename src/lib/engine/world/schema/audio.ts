import { z } from 'zod';
import {
  amount,
  expression,
  extra,
  fields,
  flag,
  fraction,
  id,
  identified,
  identity,
  media,
  number,
  oneOf,
  text,
  texts,
} from './parts';

export const trackSchema = fields({
  ...identity,
  kind: oneOf(['music', 'effect', 'ambience']).optional().describe('Default: `music`.'),
  file: media,
  loop: flag.optional().describe('Default: true, except for an effect.'),
  volume: fraction.optional().describe('Default: 1.'),
  fadeIn: amount.optional().describe('Seconds.'),
  fadeOut: amount.optional().describe('Seconds.'),
  maxSeconds: amount.optional().describe('It stops after this long.'),
  duck: flag.optional().describe('Music and ambience drop while it plays.'),
  model: flag.optional().describe('Whether the model may cue it. Default: true.'),
  note: text.optional().describe('Tells the model when to cue it.'),
  extra,
});

export const playlistSchema = fields({
  tracks: texts.describe('Track ids, played when nothing else chooses the music.'),
  shuffle: flag.optional(),
  gap: amount.optional().describe('Seconds of silence between tracks.'),
  start: oneOf(['opening', 'firstTurn', 'never'])
    .optional()
    .describe('When it starts by itself. Default: `opening`.'),
});

export const musicChoiceSchema = fields({
  track: id,
  if: expression.optional().describe('It plays while this is true.'),
  playerSays: texts.optional().describe('It plays while a key is in the latest message.'),
  replySays: texts.optional().describe('It plays while a key is in the latest reply.'),
  wholeWords: flag.optional(),
  priority: number.optional().describe('The highest match owns the music.'),
  fade: amount.optional().describe('Seconds. Default: 1.'),
  after: id.optional().describe('The track for when it stops matching. Default: the playlist.'),
  extra,
});

export const audioSchema = fields({
  tracks: identified(trackSchema, 'track'),
  playlist: playlistSchema.optional(),
  music: z.array(musicChoiceSchema).optional().describe('Music chosen by state or by keys.'),
});

export type Track = z.output<typeof trackSchema> & { id: string };
export type Playlist = z.output<typeof playlistSchema>;
export type MusicChoice = z.output<typeof musicChoiceSchema>;
export type WorldAudio = z.output<typeof audioSchema>;
