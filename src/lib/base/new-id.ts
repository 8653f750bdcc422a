/** Unlike `crypto.randomUUID`, this also works on a plain-HTTP address in a home network. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) =>
    word.toString(36).padStart(7, '0'),
  ).join('');
}
