import { ModelError } from '../model-error';

/** The most that WebAssembly can address as one file. */
const MOST_BYTES = 2 ** 31 - 1;

/** A private window keeps its cache in memory, and gives the second for a large file. */
const NO_ROOM = ['QuotaExceededError', 'UnknownError'];

/** Apache-2.0, multilingual, and about the largest that is bearable without a graphics card. */
export const SUGGESTED_MODEL = {
  name: 'Qwen3 1.7B',
  url: 'https://huggingface.co/unsloth/Qwen3-1.7B-GGUF/resolve/main/Qwen3-1.7B-Q4_K_M.gguf',
  bytes: 1_107_409_472,
};

export interface Transfer {
  signal: AbortSignal;
  onProgress(bytes: number, total: number | undefined): void;
}

/** The Cache API streams to disk, keeps nothing of a broken transfer, and is in no backup. */
function shelf(): Promise<Cache> {
  if (!globalThis.caches) {
    throw new ModelError(
      'model',
      'This page cannot store a model. Open Taleloom at an https address or on localhost.',
    );
  }
  return caches.open('model-files');
}

const place = (id: string): string => `/model-files/${encodeURIComponent(id)}`;

function refuseSize(name: string, bytes = 0): void {
  if (bytes <= MOST_BYTES) return;
  throw new ModelError(
    'model',
    `${name} is over 2 GB, the most that a browser can run. Choose a smaller file, or run it in Ollama or llama.cpp.`,
  );
}

async function refuseFormat(name: string, file: Blob | undefined): Promise<void> {
  if ((await file?.slice(0, 4).text()) === 'GGUF') return;
  throw new ModelError('model', `${name} is not a GGUF model. Choose a file that ends in .gguf.`);
}

async function store(
  id: string,
  name: string,
  source: { body: ReadableStream<Uint8Array>; total?: number },
  { signal, onProgress }: Transfer,
): Promise<void> {
  refuseSize(name, source.total);
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      refuseSize(name, (bytes += chunk.length));
      onProgress(bytes, source.total);
      output.enqueue(chunk);
    },
  });
  const cache = await shelf();
  try {
    await cache.put(place(id), new Response(source.body.pipeThrough(counter, { signal })));
  } catch (error) {
    signal.throwIfAborted();
    refuseSize(name, bytes);
    throw new ModelError(
      'model',
      error instanceof Error && NO_ROOM.includes(error.name)
        ? `There is no room for ${name} here. Free some space, leave a private window, or choose a smaller model.`
        : `${name} stopped arriving before it was whole. Check your connection, and try again.`,
    );
  }
}

export async function keepModelFile(id: string, file: File, transfer: Transfer): Promise<void> {
  await refuseFormat(file.name, file);
  await store(id, file.name, { body: file.stream(), total: file.size }, transfer);
}

/** Takes the address of a file's page on Hugging Face as well as that of the file itself. */
export function downloadOf(typed: string): { url: string; name: string } {
  const url = URL.canParse(typed.trim()) ? new URL(typed.trim()) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || !/\.gguf$/i.test(url.pathname)) {
    throw new ModelError('model', 'That is not the address of a model. It should end in .gguf.');
  }
  url.pathname = url.pathname.replace('/blob/', '/resolve/');
  return { url: url.href, name: url.pathname.slice(url.pathname.lastIndexOf('/') + 1) };
}

export async function downloadModelFile(
  id: string,
  address: string,
  transfer: Transfer,
): Promise<void> {
  const { url, name } = downloadOf(address);
  const { host } = new URL(url);
  const { signal } = transfer;
  const response = await fetch(url, { signal, credentials: 'omit', cache: 'no-store' }).catch(
    () => {
      signal.throwIfAborted();
      throw new ModelError(
        'unreachable',
        `Could not reach ${host}. Check your connection, and try again.`,
      );
    },
  );
  if (!response.ok || !response.body) {
    throw new ModelError(
      'model',
      `${host} would not give ${name} (error ${response.status}). Check the address, or download it yourself and choose the file.`,
    );
  }
  const total = Number(response.headers.get('content-length')) || undefined;
  await store(id, name, { body: response.body, total }, transfer);
  await refuseFormat(name, await readModelFile(id));
}

export async function readModelFile(id: string): Promise<Blob | undefined> {
  return (await (await shelf()).match(place(id)))?.blob();
}

export async function deleteModelFile(id: string): Promise<void> {
  await globalThis.caches?.open('model-files').then((cache) => cache.delete(place(id)));
}
