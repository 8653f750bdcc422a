// Whom the player's words are meant for. No model is asked.
import { memo } from '$lib/base/memo';
import { fold } from '$lib/base/text';
import type { Member } from '../world/types';

const TITLES = new Set(
  'the of and old young little big mr mrs ms miss dr sir lady lord van von del der'.split(' '),
);
const LETTER = /[\p{L}\p{M}\p{N}]/u;
const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
/** Only the start of a very long message is read. */
const LONGEST_MESSAGE = 4000;

const STARTS_CLAUSE = /(?:^|[.!?,;:"“*、。\n]|\b(?:hey|hello|hi|so|well|now|you))\s*$/;
const ENDS_CLAUSE = /^\s*(?:$|[,:!?.;"”、。—])/;
const SPOKEN_TO =
  /(?:@|\b(?:ask|tell|greet|question|answer|accuse|confront|call|thank|warn|show|(?:say|speak|talk|turn|whisper|shout|call)\w* (?:to|with))(?:s|ed|ing)? (?:the )?)$/;
const WHISPERED_TO = /(?:@|\b(?:whisper|murmur|mutter)\w* to (?:the )?)$/;
const SPOKEN_OF = /\b(?:about|of|where(?: is|['’]s)|who(?: is|['’]s)) (?:the )?$/;
const JOINT = /^\s*(?:,|,? ?(?:and|&))\s*(?:the )?$/;
const EVERYONE =
  /(?:^|[.!?"“]\s*|\bask |\btell )(?:everyone|everybody|all of you)\s*[,:]|\b(?:ask|tell) (?:everyone|everybody|them all)\b|@all\b|, (?:everyone|everybody|all of you)[.!?]/;

const ALL_BUT = /^\W*(?:everyone|everybody|all of you),? (?:except|but) ([^,:.!?]+)[,:]/;

const wordsOf = ({ name }: Member): string[] =>
  fold(name)
    .split(/[\s.,"“”()·]+/)
    .filter((word) => word.length > 2 && !TITLES.has(word));

/** A word that two of them share, such as a family's name, stands for neither. Longest first. */
const namesOf = memo((cast: readonly Member[]) =>
  cast
    .flatMap((member) => {
      const others = cast.flatMap((other) => (other === member ? [] : wordsOf(other)));
      const given = [member.name, ...(member.aliases ?? [])].map((name) => fold(name).trim());
      const words = wordsOf(member).filter((word) => !others.includes(word));
      return [...new Set([...given, ...words])].filter(Boolean).map((name) => ({ member, name }));
    })
    .sort((a, b) => b.name.length - a.name.length),
);

interface Named {
  member: Member;
  start: number;
  end: number;
}

function namedIn(text: string, cast: readonly Member[]): Named[] {
  const found: Named[] = [];
  const isInWord = (edge = '', beside = ''): boolean =>
    LETTER.test(beside) && !UNSPACED.test(edge + beside);
  for (const { member, name } of namesOf(cast)) {
    for (let start = -1; (start = text.indexOf(name, start + 1)) >= 0;) {
      const end = start + name.length;
      if (isInWord(name[0], text[start - 1]) || isInWord(name.at(-1), text[end])) continue;
      if (!found.some((other) => other.start < end && start < other.end))
        found.push({ member, start, end });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}

/** Those of the cast whom a text names, in its order. */
export const membersNamed = (text: string, cast: readonly Member[]): Member[] => [
  ...new Set(namedIn(fold(text.slice(0, LONGEST_MESSAGE)), cast).map(({ member }) => member)),
];

/** "Ada and Ben" are addressed together or not at all. */
function groupsOf(named: Named[], text: string): (Omit<Named, 'member'> & { all: Member[] })[] {
  const groups: ReturnType<typeof groupsOf> = [];
  for (const { member, start, end } of named) {
    const last = groups.at(-1);
    const between = text.slice(last?.end, start);
    // In "Ada, Ben is lying", the comma ends the address.
    const joins =
      JOINT.test(between) && (between.trim() !== ',' || /^\s*(?:[,:]|and\b)/.test(text.slice(end)));
    if (last && (joins || (last.all.at(-1) === member && /^[.\s]*$/.test(between))))
      Object.assign(last, { end, all: [...last.all, member] });
    else groups.push({ start, end, all: [member] });
  }
  return groups;
}

/** Those of `able` whom the words call on, in order. Failing that, and unless `mustCall`, the first who is named in passing. */
export function addressedIn(
  said: string,
  cast: readonly Member[],
  able: Member[],
  mustCall = false,
): Member[] {
  const written = said.slice(0, LONGEST_MESSAGE).normalize('NFKC');
  const text = fold(written);
  const [, excepted] = ALL_BUT.exec(text) ?? [];
  if (excepted) return able.filter((member) => !membersNamed(excepted, cast).includes(member));
  if (EVERYONE.test(text)) return able;
  const groups = groupsOf(namedIn(text, cast), text).flatMap(({ start, end, all }) => {
    const [before, after] = [text.slice(Math.max(0, start - 40), start), text.slice(end, end + 9)];
    if (/^['’]s\b/.test(after)) return [];
    const isCalled =
      SPOKEN_TO.test(before) || (STARTS_CLAUSE.test(before) && ENDS_CLAUSE.test(after));
    // In passing, "the will" and "a rose" are no names.
    const isName =
      all.some(({ aliases }) => aliases?.some((it) => fold(it) === text.slice(start, end))) ||
      !/\p{Ll}/u.test(written[start] ?? '');
    return { all, isCalled, isInPassing: isName && !SPOKEN_OF.test(before) };
  });
  const called = groups.flatMap(({ all, isCalled }) => (isCalled ? all : []));
  const canAnswer = (member: Member): boolean => able.includes(member);
  if (called.length || mustCall) return [...new Set(called)].filter(canAnswer);
  return groups
    .flatMap(({ all, isInPassing }) => (isInPassing ? all : []))
    .filter(canAnswer)
    .slice(0, 1);
}

/** A whisper may be about the very one who must not hear it, so it goes only to one who is plainly called. */
export function whisperedTo(said: string, cast: readonly Member[], able: Member[]): Member[] {
  const text = fold(said.slice(0, LONGEST_MESSAGE).normalize('NFKC'));
  const [first] = namedIn(text, cast);
  if (!first || !able.includes(first.member)) return [];
  const [before, after] = [text.slice(0, first.start), text.slice(first.end)];
  const opens =
    !LETTER.test(before.replace(/^\W*(?:hey|psst|listen)\b/, '')) && ENDS_CLAUSE.test(after);
  const isCalled = opens || (WHISPERED_TO.test(before) && !/\b(?:not|never)\b|n['’]t/.test(before));
  return isCalled && !/^['’]s\b/.test(after) ? [first.member] : [];
}
