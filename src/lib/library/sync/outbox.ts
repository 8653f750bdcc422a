// Gathers writes into requests that any server or proxy will take.
import type { Doc } from './couch';
import type { SyncLink } from './link';
import { isFault } from './sync-faults';

const MOST_BYTES = 700_000;
const MOST_DOCS = 400;

export type Receipt = { rev: string } | 'conflict' | 'too-large';

/** A server refuses a whole request for one document, so halves are tried until it is found. */
async function write(link: SyncLink, docs: Doc[]): Promise<Receipt[]> {
  try {
    return (await link.couch.write(docs)).map((rev) => (rev ? { rev } : 'conflict'));
  } catch (error) {
    if (!isFault(error, 'too-large')) throw error;
    if (docs.length === 1) return ['too-large'];
    const half = docs.length >> 1;
    return [...(await write(link, docs.slice(0, half))), ...(await write(link, docs.slice(half)))];
  }
}

export class Outbox<Note> {
  private waiting: [Doc, Note][] = [];
  private bytes = 0;

  constructor(
    private readonly link: SyncLink,
    private readonly onSent: (sent: [Note, Receipt][]) => Promise<void> | void,
  ) {}

  async add(doc: Doc, note: Note): Promise<void> {
    const size = doc.box?.length ?? 0;
    if (this.bytes + size > MOST_BYTES || this.waiting.length >= MOST_DOCS) await this.flush();
    this.waiting.push([doc, note]);
    this.bytes += size;
  }

  async flush(): Promise<void> {
    const batch = this.waiting.splice(0);
    this.bytes = 0;
    if (!batch.length) return;
    await this.link.host.rest();
    const receipts = await write(
      this.link,
      batch.map(([doc]) => doc),
    );
    await this.onSent(batch.map(([, note], i) => [note, receipts[i] ?? 'conflict']));
  }
}

export async function deleteDocs(link: SyncLink, revs: [id: string, rev: string][]): Promise<void> {
  const outbox = new Outbox(link, () => undefined);
  for (const [_id, _rev] of revs) await outbox.add({ _id, _rev, _deleted: true }, undefined);
  await outbox.flush();
}
