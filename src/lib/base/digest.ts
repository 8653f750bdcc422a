import { isTable } from './json';

const inKeyOrder = (_: string, value: unknown): unknown =>
  isTable(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** A short fingerprint of some JSON, whatever the order of its keys. It is no defence against forgery. */
export function digest(value: unknown): string {
  const text = JSON.stringify(value ?? null, inKeyOrder);
  let [a, b] = [0x811c9dc5, 0x9e3779b9];
  for (let i = 0; i < text.length; i++) {
    a = Math.imul(a ^ text.charCodeAt(i), 0x01000193);
    b = Math.imul(b ^ (b >>> 15) ^ a, 0x85ebca6b);
  }
  return [a, b].map((word) => (word >>> 0).toString(36).padStart(7, '0')).join('');
}
