/** The lines of a text that need not fit in memory. Empty ones are left out. */
export async function* linesOf(stream: ReadableStream<Uint8Array>): AsyncGenerator<string[]> {
  const reader = stream.getReader();
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let begun = '';
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      const [first = '', ...rest] = decoder.decode(read.value, { stream: true }).split('\n');
      const lines = [begun + first, ...rest];
      begun = lines.pop() ?? '';
      yield lines.filter(Boolean);
    }
    yield [begun + decoder.decode()].filter(Boolean);
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}
