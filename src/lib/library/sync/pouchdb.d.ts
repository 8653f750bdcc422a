// The little of PouchDB that we call. Its published types redefine Node's Buffer for every file.

declare module 'pouchdb-adapter-http' {
  const plugin: object;
  export default plugin;
}

declare module 'pouchdb-core' {
  type Stored<Body> = Body & { _id: string; _rev: string; _conflicts?: string[] };

  interface Changes {
    results: { id: string; deleted?: boolean; changes: { rev: string }[] }[];
    last_seq: string | number;
  }

  /** A row has no `value` for an id that was never written, and no `doc` once it is deleted. */
  interface Rows<Body> {
    rows: { id: string; value: { rev: string }; doc?: Stored<Body> | null }[];
  }

  export default class PouchDB<Body> {
    static plugin(plugin: object): typeof PouchDB;
    constructor(
      address: string,
      options: {
        adapter: 'http';
        skip_setup: boolean;
        fetch(url: string, options?: RequestInit): Promise<Response>;
      },
    );
    changes(options: object): Promise<Changes> & { cancel(): void };
    allDocs(options: object): Promise<Rows<Body>>;
    get(id: string, options?: { rev: string }): Promise<Stored<Body>>;
    bulkDocs(
      docs: (Body & { _id: string })[],
    ): Promise<{ ok?: true; rev?: string; name?: string }[]>;
  }
}
