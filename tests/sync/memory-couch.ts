// What sync relies on of CouchDB, in memory. couchdb.test.ts holds both to the same answers.
import type { Couch, Doc } from '$lib/library/sync/couch';

interface Stored extends Doc {
  seq: number;
}

export class MemoryCouch implements Couch {
  docs = new Map<string, Stored>();
  marks = new Map<string, number>();
  seq = 0;
  /** Of documents, in either direction. */
  bytes = 0;
  private revisions = 0;

  async changes(since: string) {
    const entries = [...this.docs.values()]
      .filter(({ seq }) => seq > Number(since))
      .map(({ _id, _rev, _deleted }) => ({
        id: _id,
        rev: _deleted ? undefined : _rev,
        isForked: false,
      }));
    return { entries, since: String(this.seq), hasMore: false };
  }

  live() {
    return [...this.docs.values()].filter(({ _deleted }) => !_deleted);
  }

  async read(ids: string[]) {
    const found = this.live().filter(({ _id }) => ids.includes(_id));
    for (const { box = '' } of found) this.bytes += box.length;
    return new Map(found.map(({ seq, ...doc }) => [doc._id, [doc]]));
  }

  async list(prefix: string) {
    const found = this.live().filter(({ _id }) => _id.startsWith(prefix));
    return new Map(found.map(({ _id, _rev }) => [_id, _rev]));
  }

  async write(docs: Doc[]) {
    return docs.map((doc) => {
      const old = this.docs.get(doc._id);
      if (doc._rev !== (old?._deleted ? undefined : old?._rev)) return undefined;
      const _rev = `${parseInt(old?._rev ?? '0') + 1}-${++this.revisions}`;
      this.docs.set(doc._id, { ...doc, _rev, seq: ++this.seq });
      this.bytes += doc.box?.length ?? 0;
      return _rev;
    });
  }

  async readMark(name: string) {
    return this.marks.get(name) ?? 0;
  }

  async writeMark(name: string, count: number) {
    this.marks.set(name, count);
  }

  /** Returns a function that puts it back as it is now. */
  keepCopy() {
    const [docs, marks, seq] = [new Map(this.docs), new Map(this.marks), this.seq];
    return () => void Object.assign(this, { docs: new Map(docs), marks: new Map(marks), seq });
  }

  wipe() {
    Object.assign(this, { docs: new Map(), marks: new Map(), seq: 0 });
  }
}
