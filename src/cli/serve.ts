import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

/** Stories are stored by address, so the port must be the same tomorrow. */
const DEFAULT_PORT = '4173';

export async function serve(args: string[]): Promise<number> {
  const { port } = parseArgs({
    args,
    options: { port: { type: 'string', default: DEFAULT_PORT } },
  }).values;
  if (!/^\d+$/.test(port) || +port > 65_535)
    throw new Error(`--port must be a number up to 65535, not "${port}".`);
  const root = fileURLToPath(new URL('../build', import.meta.url));
  if (!existsSync(root)) throw new Error('The app is not built. Run: npm run build');

  const files = sirv(root, {
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders: (response, path) =>
      response.setHeader(
        'cache-control',
        path.includes('/immutable/') ? 'max-age=31536000, immutable' : 'no-cache',
      ),
  });
  const server = createServer((request, response) => files(request, response));
  await once(server.listen(+port, '127.0.0.1'), 'listening').catch(
    (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EADDRINUSE') throw error;
      throw new Error(
        `Port ${port} is in use. Taleloom may already be at http://localhost:${port}/. If not, choose another with --port.`,
      );
    },
  );
  console.log(`Taleloom is at http://localhost:${(server.address() as AddressInfo).port}/`);
  return 0;
}
