import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

const SUB_PATH = '/a/b';

/** A plain static host on loopback. It serves from a sub-path, so every test covers that too. */
export async function startSite(root = 'build') {
  let files = sirv(root, { etag: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}${SUB_PATH}/`,
    /** Serves another build from now on. */
    deploy(next: string) {
      files = sirv(next, { etag: true });
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export type Site = Awaited<ReturnType<typeof startSite>>;
