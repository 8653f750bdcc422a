// Sync against the real server.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import type { Couch } from '$lib/library/sync/couch';
import { hasCouchdb, startCouchdb, type Couchdb } from '../support/couchdb';
import { worldOf } from '../support/engine';
import { playIn } from '../support/library-play';
import { converge, openDevice, type SyncDevice } from './devices';
import { MemoryCouch } from './memory-couch';

describe.skipIf(!hasCouchdb)('sync with a real CouchDB', () => {
  const PICTURE = Buffer.from('PICTURE-BYTES-'.repeat(9000));
  const world = {
    ...worldOf('openings: [{ text: Herons stand in the shallows. }]'),
    name: 'Saltmarsh',
  };
  let server: Couchdb, desk: SyncDevice, phone: SyncDevice;
  let login: Awaited<ReturnType<Couchdb['database']>>, worldId: string, storyId: string;

  const docOf = async (table: string, key: unknown) =>
    server.admin(`${login.name}/${await desk.docIdOf((await desk.link()).vault, { table, key })}`);
  const put = (doc: object) => server.admin(`${login.name}/_bulk_docs`, 'POST', { docs: [doc] });

  /** A device that joins now gets all that the desk has. */
  async function expectServerWhole() {
    await phone.reset();
    await phone.joinSync((await desk.syncState()).access);
    expect((await phone.sync()).fault).toBeUndefined();
    expect(await phone.held()).toEqual(await desk.held());
  }

  beforeAll(async () => {
    const starting = startCouchdb();
    [desk, phone] = [await openDevice(), await openDevice()];
    server = await starting;
  }, 120_000);
  afterAll(() => server.stop());

  beforeEach(async () => {
    await Promise.all([desk.reset(), phone.reset()]);
    login = await server.database();
    worldId = await desk.createWorld({
      world,
      assets: { 'assets/lighthouse.png': new Uint8Array(PICTURE) },
    });
    storyId = await desk.startStory(worldId);
    await playIn(desk, storyId, 'The ferryman whistles.');
    await desk.setUpSync(login);
    await desk.sync();
    await phone.joinSync((await desk.syncState()).access);
    await phone.sync();
  }, 60_000);

  test('the stand-in that other tests use answers as it does', async () => {
    async function answersOf(couch: Couch) {
      const [a, b] = await couch.write([
        { _id: 'x.a', box: '1' },
        { _id: 'x.b', box: '2' },
      ]);
      const { since } = await couch.changes('0');
      const writes = [
        ...(await couch.write([{ _id: 'x.a', box: '3' }])),
        ...(await couch.write([
          { _id: 'x.a', _rev: a, box: '5' },
          { _id: 'x.b', _rev: b, _deleted: true },
        ])),
        ...(await couch.write([{ _id: 'x.a', _rev: a, box: '6' }])),
      ];
      const seen = [
        (await couch.changes(since)).entries,
        [...(await couch.read(['x.a', 'x.b', 'x.c']))].map(([id, [{ box }]]) => [id, box]),
        [...(await couch.list('x.'))],
      ];
      const marks = [
        await couch.readMark('m'),
        await couch.writeMark('m', 4),
        await couch.readMark('m'),
      ];
      const again = await couch.write([{ _id: 'x.b', box: '7' }]);
      return JSON.stringify([writes, seen, marks, again]).replace(/(\d)-\w+/g, '$1');
    }
    expect(await answersOf(desk.connectCouch(await server.database()))).toBe(
      await answersOf(new MemoryCouch()),
    );
  });

  test('its files hold no name, prose, picture or key', async () => {
    await desk.savePersona({ id: 'persona-one', name: 'Marguerite' });
    await desk.saveConnection({
      id: 'link-one',
      provider: 'custom',
      name: 'Homebox',
      url: 'http://localhost:1',
      model: '',
    });
    await desk.saveKey('link-one', 'sk-very-secret', 'device');
    await desk.storyStore.saveDraft(storyId, { text: 'I untie the boat' });
    await desk.sync();
    const docs = await server.docs(login.name);
    expect(docs.length).toBeGreaterThan(9);
    expect(new Set(docs.flatMap(Object.keys))).toEqual(new Set(['_id', '_rev', 'box']));
    const files = readdirSync(server.folder, { recursive: true, withFileTypes: true }).filter(
      (it) => it.isFile(),
    );
    const all = Buffer.concat([
      Buffer.from(
        JSON.stringify([docs, await server.admin(`${login.name}/_local_docs?include_docs=true`)]),
      ),
      ...docs.map(({ box }) => Buffer.from(box, 'base64')),
      ...files.map(({ parentPath, name }) => readFileSync(join(parentPath, name))),
    ]);
    const { key } = (await desk.syncState()).access;
    const secrets = [
      ...[
        'Saltmarsh',
        'Herons',
        'ferryman',
        'Marguerite',
        'Homebox',
        'untie',
        'lighthouse',
        'PICTURE-BYTES',
      ],
      ...['sk-very-secret', 'worldCards', 'personas', 'persona-one', worldId, storyId, key],
      Buffer.from(key, 'base64'),
      PICTURE.toString('base64').slice(0, 28),
    ];
    expect(secrets.filter((secret) => all.includes(secret))).toEqual([]);
  });

  test.each(['altered', 'swapped', 'rolled back', 'deleted', 'altered in a piece'])(
    'a record that is %s there is found, overwrites nothing, and is mended',
    async (how) => {
      const early = await docOf('stories', storyId);
      await playIn(desk, storyId, 'The tide turns.');
      await converge(desk, phone);
      const before = await desk.held();
      const doc = await docOf('stories', storyId);
      const piece = (await server.docs(login.name)).find(({ _id }) => _id.split('.').length === 5);
      const flipped = (box: string) =>
        box.slice(0, 30) + (box[30] === 'A' ? 'B' : 'A') + box.slice(31);
      await put(
        {
          altered: { ...doc, box: flipped(doc.box) },
          swapped: { ...doc, box: (await docOf('worldCards', worldId)).box },
          'rolled back': { ...doc, box: early.box },
          deleted: { ...doc, _deleted: true },
          'altered in a piece': { ...piece, box: flipped(piece.box) },
        }[how],
      );
      await converge(phone, desk);
      expect(await phone.held()).toEqual(before);
      expect([(await phone.syncState()).mended, (await desk.syncState()).mended]).toEqual([
        1,
        undefined,
      ]);
      await expectServerWhole();
    },
  );

  test('a device that lacks an altered record says so, until another mends it', async () => {
    await desk.savePersona({ id: 'rin', name: 'Rin' });
    await desk.sync();
    await put({ ...(await docOf('personas', 'rin')), box: 'nonsense' });
    expect((await phone.sync()).fault?.kind).toBe('damaged');
    await converge(desk, phone);
  });

  test('a wiped server is filled again', async () => {
    const before = await desk.held();
    await server.admin(login.name, 'DELETE');
    await expect(desk.sync()).rejects.toMatchObject({ kind: 'no-database' });
    await server.database(login.name);
    await converge(phone, desk);
    expect(await desk.held()).toEqual(before);
    await expectServerWhole();
  });

  test('a server restored from old files is filled again, by a device that had only read', async () => {
    const restore = server.keepCopy();
    await playIn(phone, storyId, 'Two.', 'Three.');
    await converge(phone, desk);
    const before = await desk.held();
    await restore();
    await desk.sync();
    expect(await desk.held()).toEqual(before);
    await expectServerWhole();
  });

  test('two servers that replicate keep what was played through each', async () => {
    const second = await server.database();
    const at = (name: string) => ({
      url: `${server.origin}/${name}`,
      auth: { basic: { username: login.user, password: login.password } },
    });
    const copy = (from: string, to: string) =>
      server.admin('_replicate', 'POST', { source: at(from), target: at(to) });
    await copy(login.name, second.name);
    await phone.changeLogin(second);
    for (const [device, word] of [
      [desk, 'Desk'],
      [phone, 'Phone'],
    ] as const) {
      await (await playIn(device, storyId, `${word}.`)).change({ pins: [word] });
      await device.sync();
    }
    await copy(second.name, login.name);
    await desk.sync();
    await copy(login.name, second.name);
    await phone.sync();
    expect(await phone.held()).toEqual(await desk.held());
    expect((await phone.listStories())[0].pins?.toSorted()).toEqual(['Desk', 'Phone']);
    expect(
      await server.admin(`${login.name}/${(await docOf('stories', storyId))._id}?conflicts=true`),
    ).not.toHaveProperty('_conflicts');
  });

  test('each refusal names its cause', async () => {
    const kindOf = (change: object) =>
      phone.setUpSync({ ...login, ...change }).catch((error) => error.kind ?? error.name);
    await server.admin('private', 'PUT');
    expect([
      await kindOf({ password: 'wrong' }),
      await kindOf({ address: `${server.origin}/private` }),
      await kindOf({ address: `${server.origin}/missing` }),
      await kindOf({ address: `${server.origin}/_up` }),
      await kindOf({}),
    ]).toEqual(['password', 'forbidden', 'no-database', 'not-couchdb', 'LibraryThereError']);

    const limit = '_node/_local/_config/couchdb/max_document_size';
    await server.admin(limit, 'PUT', '3000');
    await desk.saveAsset(worldId, 'assets/map.png', crypto.getRandomValues(new Uint8Array(9000)));
    const { fault } = await desk.sync().finally(() => server.admin(limit, 'DELETE'));
    expect(fault?.kind).toBe('too-large');
  });

  test('a new key and password shut a device out, and leave nothing under the old key', async () => {
    const old = await server.docs(login.name);
    await desk.changeKey('new secret', desk.host);
    try {
      await desk.sync();
      await expect(phone.sync()).rejects.toMatchObject({ kind: 'password' });
      await expect(phone.changeLogin({ ...login, password: 'new secret' })).rejects.toMatchObject({
        kind: 'other-key',
      });
      const ids = (await server.docs(login.name)).map(({ _id }) => _id);
      expect(old.map(({ _id }) => _id).filter((id) => ids.includes(id))).toEqual(['taleloom']);
      await playIn(phone, storyId, 'Meanwhile.');
      await phone.joinSync((await desk.syncState()).access);
      await converge(phone, desk);
      expect((await desk.listStories())[0].turn).toBe(2);
    } finally {
      await desk.changeKey(login.password, desk.host);
    }
  });

  test('leaving keeps the library', async () => {
    const before = await phone.held();
    await phone.leaveSync();
    expect([await phone.readSync(), await phone.held()]).toEqual([undefined, before]);
  });
});
