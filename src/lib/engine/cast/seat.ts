// Settles who answers a turn and who witnesses it, once its rulings have moved whom they move.
import { findMember, HOST, isListed, NARRATOR, presentMembers } from '../state/cast';
import type { Step } from '../step/step';
import type { StoryNode } from '../story/node';
import type { Member } from '../world/types';
import { addressedIn, whisperedTo } from './addressed';

export interface Call {
  /** Ids of the cast, or the narrator, in their order. With none, whoever is addressed answers. */
  speakers?: string[];
  /** Given for a turn that was played before, which keeps its speaker and its witnesses. */
  witnesses?: string[];
}

/** What came of an action is the narrator's to tell, whoever is named along the way. */
const isDeed = ({ trace, scene }: Step): boolean =>
  Boolean(trace.rulings) || typeof actionIn(scene.path.at(-1)) === 'string';

const actionIn = (node?: StoryNode): unknown => node?.input.kind === 'action' && node.input.action;

function calledIn(turn: Step, able: Member[]): Member[] {
  const [{ said = '', whisper }, { cast = [] }] = [turn.scene, turn.world];
  if (whisper) return whisperedTo(said, cast, able);
  const addressed = addressedIn(said, cast, able, isDeed(turn));
  return addressed.length ? addressed : able.filter(({ id }) => id === HOST);
}

/** The turn with its speaker, and those who answer after them. */
export function seat(turn: Step, { speakers, witnesses }: Call): { turn: Step; later: string[] } {
  const { world, state, scene } = turn;
  const { cast = [] } = world;
  const isAsked = speakers?.some((id) => id !== NARRATOR);
  if (!cast.length && !witnesses && !isAsked) return { turn, later: [] };
  const present = presentMembers(world, state);
  const able = present.filter((member) => !isListed(member, state.muted));
  const asked = speakers ?? calledIn(turn, able).map(({ id }) => id);
  const isHere = (id: string): boolean => {
    const member = findMember(world, id);
    return id === NARRATOR || Boolean(member && (witnesses ?? present.includes(member)));
  };
  const [first, ...later] = asked.filter(isHere);
  // A reply that is only played again stays its speaker's, though they have left the world.
  const gone = witnesses && speakers?.find((id) => id !== NARRATOR);
  const speaker = findMember(world, first)?.id ?? gone;
  const hearing = present.flatMap(({ id }) => (scene.whisper && id !== speaker ? [] : id));
  const seated = turn.fork({
    ...scene,
    speaker,
    witnesses: witnesses ?? (cast.length ? hearing : undefined),
  });
  seated.unseen = turn.unseen;
  for (const id of witnesses ? [] : asked.filter((each) => !isHere(each))) {
    const name = findMember(world, id)?.name ?? id;
    const text = `${name} is not here${first ? '' : ', so the narrator answers'}.`;
    seated.trace.notices.push({ text, style: 'info' });
  }
  return { turn: seated, later: scene.whisper ? [] : later };
}
