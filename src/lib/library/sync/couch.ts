// All that sync asks of CouchDB, through PouchDB's HTTP client.
import HttpAdapter from 'pouchdb-adapter-http';
import PouchCore from 'pouchdb-core';
import { requestsTo, type Login } from './requests';

const Pouch = PouchCore.plugin(HttpAdapter);
const FEED_PAGE = 5000;
/** Proxies drop a request that is silent for a minute. */
const LISTEN_MS = 50_000;

export interface Doc {
  _id: string;
  _rev?: string;
  _deleted?: boolean;
  box?: string;
}

export interface FeedEntry {
  id: string;
  /** Absent once it is deleted. */
  rev?: string;
  /** Two servers that replicate have each taken a write to it. */
  isForked?: boolean;
}

export interface FeedPage {
  entries: FeedEntry[];
  since: string;
  hasMore: boolean;
}

export interface Couch {
  /** With `listening`, it waits a while for a change if there is none yet. */
  changes(since: string, listening?: AbortSignal): Promise<FeedPage>;
  /** Each document that exists: the revision that stands, then any that lost a replication. */
  read(ids: string[]): Promise<Map<string, Doc[]>>;
  /** The revision of each document whose id begins so. */
  list(prefix: string): Promise<Map<string, string>>;
  /** The new revisions. Undefined where `_rev` was not the server's. */
  write(docs: Doc[]): Promise<(string | undefined)[]>;
  /** A mark is a number that is in no feed, and goes back when the server does. It starts at 0. */
  readMark(name: string): Promise<number>;
  writeMark(name: string, count: number): Promise<void>;
}

export function connectCouch(login: Login): Couch {
  const { request, refusalOf } = requestsTo(login);
  const pouch = new Pouch<{ box?: string; count?: number }>(login.address, {
    adapter: 'http',
    skip_setup: true,
    fetch: request,
  });

  return {
    async changes(since, listening) {
      const feed = pouch.changes({
        since,
        style: 'all_docs',
        limit: FEED_PAGE,
        batch_size: FEED_PAGE,
        seq_interval: FEED_PAGE,
        return_docs: true,
        ...(listening && { timeout: LISTEN_MS, query_params: { feed: 'longpoll' } }),
      });
      const cancel = (): void => feed.cancel();
      listening?.addEventListener('abort', cancel);
      try {
        const { results, last_seq } = await feed;
        listening?.throwIfAborted();
        const entries = results.map(({ id, changes, deleted }) => ({
          id,
          rev: deleted ? undefined : changes[0]?.rev,
          isForked: changes.length > 1,
        }));
        return { entries, since: String(last_seq), hasMore: results.length === FEED_PAGE };
      } finally {
        listening?.removeEventListener('abort', cancel);
      }
    },
    async read(keys) {
      const found = new Map<string, Doc[]>();
      if (!keys.length) return found;
      for (const row of (await pouch.allDocs({ keys, include_docs: true, conflicts: true })).rows) {
        if (!row.doc) continue;
        const losers = (row.doc._conflicts ?? []).map((rev) => pouch.get(row.id, { rev }));
        found.set(row.id, [row.doc, ...(await Promise.all(losers))]);
      }
      return found;
    },
    async list(prefix) {
      const { rows } = await pouch.allDocs({ startkey: prefix, endkey: `${prefix}\ufff0` });
      return new Map(rows.map(({ id, value }) => [id, value.rev]));
    },
    async write(docs) {
      if (!docs.length) return [];
      return (await pouch.bulkDocs(docs)).map((result) => {
        if (result.ok) return result.rev;
        if (result.name === 'conflict') return undefined;
        throw refusalOf(result);
      });
    },
    readMark: (name) =>
      pouch.get(`_local/${name}`).then(
        ({ count }) => Number(count) || 0,
        (error: { status?: number }) => (error.status === 404 ? 0 : Promise.reject(error)),
      ),
    async writeMark(name, count) {
      await pouch.bulkDocs([{ _id: `_local/${name}`, count }]);
    },
  };
}
