const UNITS: [Intl.RelativeTimeFormatUnit, number][] = [
  ['year', 31_536e6],
  ['month', 2_592e6],
  ['day', 864e5],
  ['hour', 36e5],
  ['minute', 6e4],
];

export function timeAgo(time: number, now = Date.now()): string {
  const [unit, size] = UNITS.find(([, length]) => now - time >= length) ?? [];
  if (!unit || !size) return 'just now';
  return new Intl.RelativeTimeFormat('en', { numeric: 'auto' }).format(
    -Math.floor((now - time) / size),
    unit,
  );
}

/** "1 turn", "1,200 turns". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

export function formatBytes(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log10(Math.max(bytes, 1)) / 3));
  return `${+(bytes / 1000 ** power).toPrecision(3)} ${['bytes', 'kB', 'MB', 'GB'][power]}`;
}
