// What a speaker is told of the cast. The system message holds only what stays the same for them.
import { membersNamed } from '../cast/addressed';
import { expandPassage } from '../macros/passage';
import { isListed, presentMembers } from '../state/cast';
import { playerName } from '../state/player';
import type { Step } from '../step/step';
import { tagged, type PromptPart } from '../story/prompt-part';
import type { Member } from '../world/types';

const NARRATORS_PART =
  'These characters answer for themselves, in replies marked [speaker: Name]. Show what they do where it matters, but give them few words. Each may have secrets that you are not told: invent none, and confess nothing for them.';
const MEMBERS_PART = 'The others, whose replies are marked [speaker: Name]:';

export const memberBasics = ({ name }: Member): string =>
  `You play ${name}, one character in an interactive story. Write only what ${name} says and does, and never decide what the player or another character says, does or feels. You are shown only what ${name} witnessed, and know nothing of what happened elsewhere. Where the text below speaks to a narrator, take from it the style and the facts. Write in the language of the story, and stop where the player can act.`;

function written(member: Member, field: 'text' | 'knows', step: Step): string {
  const text = member[field]?.replace(/\{\{char\}\}|<(?:char|bot)>/gi, () => member.name) ?? '';
  return expandPassage(text, step, `member:${member.id}:${field}`).trim();
}

const introduce = (member: Member, step: Step): string =>
  [member.name, written(member, 'text', step)].filter(Boolean).join(': ');

const othersOf = ({ world, scene }: Step): Member[] =>
  world.cast?.filter((member) => member !== scene.view?.member) ?? [];

const isAlwaysThere = (member: Member, { state }: Step): boolean =>
  member.present === undefined && !isListed(member, state.away);

/** The speaker, what they alone know, and those who are always there. */
export function castParts(step: Step): Omit<PromptPart, 'role'>[] {
  if (!step.world.cast?.length) return [];
  const self = step.scene.view?.member;
  const others = othersOf(step).filter((member) => isAlwaysThere(member, step));
  const lines = others.map((member) => introduce(member, step));
  const parts: Omit<PromptPart, 'role'>[] = [
    { origin: 'cast', text: tagged('cast', [self ? MEMBERS_PART : NARRATORS_PART, ...lines]) },
  ];
  if (!self) return parts;
  const knows = written(self, 'knows', step);
  const secret = `Only ${self.name} knows this, and tells it only as ${self.name} would:`;
  return [
    ...(lines.length ? parts : []),
    {
      origin: 'cast',
      id: self.id,
      text: tagged('your-character', [`You are ${introduce(self, step)}`]),
    },
    { origin: 'knows', id: self.id, text: knows && tagged('your-knowledge', [secret, knows]) },
  ];
}

/** Who is there now, with those who come and go described while they are there or spoken of. */
export function sceneParts(step: Step): PromptPart[] {
  const { world, state, scene } = step;
  if (!world.cast?.length) return [];
  const self = scene.view?.member;
  const present = presentMembers(world, state);
  const named = membersNamed(scene.said ?? '', world.cast);
  const described = othersOf(step).filter(
    (member) =>
      !isAlwaysThere(member, step) && (present.includes(member) || named.includes(member)),
  );
  const names = present.map(({ name }) => name).join(', ');
  const lines = [
    `Present with ${playerName(scene)}: ${names || 'none of the cast'}.`,
    ...described.map(
      (member) => `${present.includes(member) ? '' : '(Not here) '}${introduce(member, step)}`,
    ),
    scene.whisper &&
      `This is whispered: ${self ? `only ${self.name}` : 'none of the cast'} hears it.`,
    self && `Answer as ${self.name} alone.`,
  ];
  return [{ origin: 'cast', role: 'user', tag: 'scene', text: lines.filter(Boolean).join('\n') }];
}
