// A real CouchDB on a loopback port, made by running the manual's recipe.
import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import which from 'which';
import { freePort } from './free-port';

const couchdbPath = which.sync('couchdb', { nothrow: true });
export const hasCouchdb = Boolean(couchdbPath);
export const NO_COUCHDB = 'couchdb is not on the PATH';

const [, SETTINGS, START, USER] = [
  ...readFileSync('docs/sync.md', 'utf8').matchAll(/```sh\n(.*?)```/gs),
].map(([, commands]) => commands);

/** `origins` are those that CORS lets in. */
export async function startCouchdb(origins = '*') {
  const cwd = mkdtempSync(join(tmpdir(), 'taleloom-couchdb-'));
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const env = {
    ...process.env,
    ...{ APP: origins, PORT: String(port), ADMIN_PASSWORD: 'admin-secret', PASSWORD: 'pass word' },
    COUCH: join(realpathSync(couchdbPath), '../../../..'),
    // Idle schedulers would otherwise spin, and starve the browsers.
    ERL_FLAGS: '+S 1 +sbwt none +sbwtdcpu none +sbwtdio none',
  };
  const run = (commands: string) => promisify(execFile)('bash', ['-ec', commands], { cwd, env });
  const admin = async (path: string, method = 'GET', body?: unknown) => {
    const authorization = `Basic ${btoa(`admin:${env.ADMIN_PASSWORD}`)}`;
    const headers = { authorization, 'content-type': 'application/json' };
    return (
      await fetch(`${origin}/${path}`, { method, headers, body: JSON.stringify(body) })
    ).json();
  };
  let child: ChildProcess;
  const kill = () => void child.kill('SIGKILL');
  async function start() {
    child = spawn('bash', ['-c', `exec env ${START}`], { cwd, env, stdio: 'ignore' });
    const isUp = async () => (await admin('_users').catch(() => ({}))).db_name;
    while (!(await isUp())) {
      if (child.exitCode !== null) throw new Error('CouchDB did not start.');
      await pause(100);
    }
  }
  async function halt() {
    kill();
    await once(child, 'exit');
  }
  process.on('exit', kill);
  await run(SETTINGS);
  await start();
  await run(USER);

  let made = 0;
  return {
    origin,
    admin,
    /** The recipe's own database and user. */
    login: { address: `${origin}/taleloom`, user: 'player', password: env.PASSWORD },
    /** Another database of that user's, or the same one emptied. */
    async database(name = `library-${++made}`) {
      await admin(name, 'DELETE');
      await admin(`${name}?q=1`, 'PUT');
      await admin(`${name}/_security`, 'PUT', { members: { names: ['player'] } });
      return { name, address: `${origin}/${name}`, user: 'player', password: env.PASSWORD };
    },
    /** Every document, with its body. */
    async docs(name: string): Promise<{ _id: string; _rev: string; box: string }[]> {
      return (await admin(`${name}/_all_docs?include_docs=true`)).rows.map(({ doc }) => doc);
    },
    folder: join(cwd, 'data'),
    /** Copies its files. The function returned stops it, puts them back and starts it. */
    keepCopy() {
      cpSync(join(cwd, 'data'), join(cwd, 'copy'), { recursive: true });
      return async () => {
        await halt();
        rmSync(join(cwd, 'data'), { recursive: true });
        cpSync(join(cwd, 'copy'), join(cwd, 'data'), { recursive: true });
        await start();
      };
    },
    async stop() {
      await halt();
      rmSync(cwd, { recursive: true, force: true });
    },
  };
}

export type Couchdb = Awaited<ReturnType<typeof startCouchdb>>;
