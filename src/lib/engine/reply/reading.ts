import type { Directive } from '../state/operation';
import type { World } from '../world/types';

/** Stands where something was taken out of a reply, until the spacing around it is tidied. */
export const GAP = '\0';

export const CUT_OFF = 'the reply ended in the middle of it';

/** `[audio: …]`, `[bg: …]`, `[speaker: …]` or `[face: …]`: about presentation, not variables. */
export interface Cue {
  kind: 'audio' | 'bg' | 'speaker' | 'face';
  value: string;
  text: string;
}

/** A stretch of the reply that is not prose. */
export interface Found {
  end: number;
  directives?: Directive[];
  cue?: Cue;
  /** The reply stops inside it. */
  cut?: boolean;
}

/** A reply being read. While it streams, readers hide whatever might still become a directive. */
export class Reading {
  private readonly matches = new Map<string, { from: number; match: RegExpExecArray | null }>();

  constructor(
    readonly world: World,
    readonly text: string,
    readonly streaming: boolean,
  ) {}

  /** Hides everything from here on. */
  get rest(): Found {
    return { end: this.text.length, cut: true };
  }

  /** Matches a sticky pattern at a position. */
  at(pattern: RegExp, position: number): RegExpExecArray | null {
    pattern.lastIndex = position;
    return pattern.exec(this.text);
  }

  /** The next match, in any case. It is remembered, so many openers with no closer cost one search. */
  next(source: string, from: number): RegExpExecArray | null {
    const known = this.matches.get(source);
    if (known && known.from <= from && (!known.match || known.match.index >= from))
      return known.match;
    const match = this.at(new RegExp(source, 'gi'), from);
    this.matches.set(source, { from, match });
    return match;
  }

  /** Whether only spaces or other brackets come before this position on its line. */
  startsLine(position: number): boolean {
    let i = position - 1;
    while (this.text[i] === ' ' || this.text[i] === '\t') i--;
    return i < 0 || `\n]${GAP}`.includes(this.text.charAt(i));
  }
}

export function unreadable(text: string, fault: string, variable = ''): Directive {
  return { op: 'set', variable, path: [], text, fault };
}
