/** One thing that an import or an export changed or left out, with the items that it touches. */
export interface ReportLine {
  what: string;
  names: string[];
}

/** Lines that say the same thing are gathered, so 10,000 entries make one line and not 10,000. */
export class Report {
  readonly changed: ReportLine[] = [];
  readonly dropped: ReportLine[] = [];

  change(what: string, name?: string): void {
    add(this.changed, what, name);
  }

  drop(what: string, name?: string): void {
    add(this.dropped, what, name);
  }

  /** Takes back a line about something that was carried over after all. */
  retract(what: string, name?: string): void {
    const at = this.dropped.findIndex(
      (line) => line.what === what && (!name || line.names.includes(name)),
    );
    if (at >= 0) this.dropped.splice(at, 1);
  }
}

function add(lines: ReportLine[], what: string, name: string | undefined): void {
  let line = lines.find((known) => known.what === what);
  if (!line) lines.push((line = { what, names: [] }));
  if (name && line.names.at(-1) !== name) line.names.push(name);
}

export function describeLine({ what, names }: ReportLine, most = Infinity): string {
  if (!names.length) return `${what}.`;
  const more = names.length > most ? ` and ${names.length - most} more` : '';
  return `${what}: ${names.slice(0, most).join(', ')}${more}.`;
}

export const NAMED_AFTER_FILE = 'It has no name, so it takes the file’s';
