import { describe, expect, it } from 'vitest';
import { worldOf } from '../../../../tests/support/engine';
import { playStep, scratchStory } from '$lib/authoring/tests/play-script';
import type { ScriptStep } from '../world/types';
import { withAudio } from '$lib/authoring/edit/audio';
import { cueLesson } from './lesson';
import { soundtrackAt } from './soundtrack';

const worldWith = (more = '') =>
  worldOf(`
openings: [{ text: Dusk. }]
variables: { hp: { type: number, start: 50 } }
behaviors: [{ when: { action: dread }, then: [{ audio: doom }] }]
audio:
  tracks:
    - { id: calm, file: a.ogg }
    - { id: war, name: War Drums, file: a.ogg }
    - { id: doom, file: a.ogg, model: false }
    - { id: rain, file: a.ogg, kind: ambience, note: When it pours }
    - { id: bell, file: a.ogg, kind: effect }
${more}`);

/** What is heard at the opening and after each step. A text is a reply. */
async function heard(steps: (string | ScriptStep)[], more?: string) {
  const session = await scratchStory(worldWith(more));
  const now = () => {
    const { loops, playlist } = soundtrackAt(
      session.snapshot.world,
      session.snapshot.state,
      session.snapshot.path,
    );
    const names = loops.map(({ track, volume }) => `${track.id}${volume ? `@${volume}` : ''}`);
    return [...names, ...(playlist ? ['playlist'] : [])].sort().join(' ');
  };
  const all = [now()];
  for (const step of steps) {
    const scripted = typeof step === 'string' ? { say: 'On.', reply: `So. ${step}` } : step;
    expect((await playStep(session, { steps: [] }, scripted)).error).toBeNull();
    all.push(now());
  }
  return all;
}

describe('cues', () => {
  it.each([
    ['[audio: war play]', 'war'],
    ['[audio: war]', 'war'],
    ['[Audio: War Drums crossfade 2s]', 'war'],
    ['[audio: play war]', 'war'],
    ['[audio: calm play] [audio: war play] [audio: rain play]', 'rain war'],
    ['[audio: rain play] [audio: rain volume 40%]', 'rain@0.4'],
    ['[audio: rain play] [audio: war play] [audio: stop rain]', 'war'],
    ['[audio: rain play] [audio: war play] [audio: all stop]', ''],
    ['[audio: bell play]', ''],
    ['[audio: bell play chain:war]', 'war'],
  ])('%s leaves %j playing', async (reply, playing) => {
    expect(await heard([reply])).toEqual(['', playing]);
  });

  it('refuses an unknown track, and one that the model may not use', async () => {
    const session = await scratchStory(worldWith());
    const reply = 'So. [audio: harp play] [audio: doom play] [audio: bell play chain:doom]';
    const { text, refused } = await playStep(session, { steps: [] }, { say: 'On.', reply });
    expect(text).toBe('So.');
    expect(refused.map(({ reason }) => reason)).toEqual([
      expect.stringContaining('no track "harp"'),
      expect.stringContaining('may not cue'),
      expect.stringContaining('may not cue'),
    ]);
    expect(session.snapshot.state.playing).toEqual({});
  });

  it('lets a behavior play such a track, which the model then cannot stop', async () => {
    const steps = [{ action: 'dread' }, '[audio: rain play]', '[audio: stop]'];
    expect(await heard(steps)).toEqual(['', 'doom', 'doom rain', 'doom']);
  });

  it('follows undo and regenerate', async () => {
    const steps = [
      '[audio: calm]',
      '[audio: war]',
      { regenerate: 'Wet. [audio: rain]' },
      { undo: true as const },
    ];
    expect(await heard(steps)).toEqual(['', 'calm', 'war', 'calm rain', 'calm']);
  });

  it('teaches the model only the tracks that it may use', () => {
    const lesson = cueLesson(worldWith());
    expect(lesson).toContain('rain (ambience): When it pours');
    expect(lesson).not.toContain('doom');
    expect(cueLesson(worldOf('audio: { tracks: [{ id: a, file: a.ogg, model: false }] }'))).toBe(
      '',
    );
  });
});

describe('the playlist', () => {
  it('gives way to cued music, and comes back when that stops', async () => {
    const steps = ['[audio: war]', '[audio: war stop]', '[audio: calm stop]', '[audio: rain]'];
    const more = '  playlist: { tracks: [calm] }';
    expect(await heard(steps, more)).toEqual(['playlist', 'war', 'playlist', '', 'rain']);
  });

  it('can wait for the first reply', async () => {
    expect(await heard([''], '  playlist: { tracks: [calm], start: firstTurn }')).toEqual([
      '',
      'playlist',
    ]);
  });
});

describe('music choices', () => {
  const CHOICES = `  playlist: { tracks: [calm] }
  music:
    - { track: war, replySays: [ambush], after: calm }
    - { track: doom, if: hp < 20, priority: 1 }`;

  it('go by priority, outrank a cue, and hand the music back', async () => {
    const steps = ['An ambush! [hp: -40]', '[audio: war]', '[hp: +40]'];
    expect(await heard(steps, CHOICES)).toEqual(['playlist', 'doom', 'doom', 'playlist']);
  });

  it('hear a key in the latest reply only, and then play what follows', async () => {
    expect(await heard(['An ambush!', 'Quiet.'], CHOICES)).toEqual(['playlist', 'war', 'calm']);
  });

  it('lose a track that is deleted', () => {
    const world = worldWith(CHOICES);
    const tracks = world.audio?.tracks.filter(({ id }) => id !== 'calm' && id !== 'doom');
    expect(withAudio(world, { tracks }).audio).toEqual({
      tracks,
      music: [{ track: 'war', replySays: ['ambush'] }],
    });
  });
});
