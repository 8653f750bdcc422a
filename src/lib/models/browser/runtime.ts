import { LoggerWithoutDebug, Wllama } from '@wllama/wllama';
import wasmUrl from '@wllama/wllama/esm/wasm/wllama.wasm?url';
import { errorMessage, shorten } from '$lib/base/text';
import { ModelError } from '../model-error';
import { readModelFile } from './model-files';
import { mustRunModels } from './support';

/** Only one model fits in memory. */
let loaded: { name: string; runtime: Promise<Wllama> } | undefined;

/** Kept where the service worker looks too, but without relying on it to be running yet. */
async function readWasm(): Promise<Blob> {
  const cache = await caches.open('wasm');
  if (!(await cache.match(wasmUrl))) await cache.add(wasmUrl).catch(() => undefined);
  const response = await cache.match(wasmUrl);
  if (response) return response.blob();
  throw new ModelError(
    'unreachable',
    'The part of Taleloom that runs models is not on this device yet. Go online once, and try again.',
  );
}

async function load(id: string, context: number): Promise<Wllama> {
  mustRunModels();
  const file = await readModelFile(id);
  if (!file) {
    throw new ModelError(
      'model',
      'The model’s file is no longer on this device. Remove its connection in Settings, and add it again.',
    );
  }
  const wllama = new Wllama(
    { default: URL.createObjectURL(await readWasm()) },
    { logger: LoggerWithoutDebug, suppressNativeLog: true },
  );
  // Otherwise it fetches code from a third party on Safari.
  wllama.setCompat(null);
  try {
    await wllama.loadModel([file], {
      n_ctx: context,
      n_parallel: 1,
      // Reasoning would take minutes at this speed.
      default_template_kwargs: { enable_thinking: false },
    });
    if (!wllama.getLoadedContextInfo().n_ctx) throw new Error('unreadable file');
    return wllama;
  } catch (error) {
    void wllama.exit().catch(() => undefined);
    throw new ModelError(
      'model',
      `This browser could not load the model (${shorten(errorMessage(error), 120)}). The file may be damaged or too large for this device: try a smaller one, or a current Chrome or Firefox.`,
    );
  }
}

async function unloadModel(): Promise<void> {
  const runtime = loaded?.runtime;
  loaded = undefined;
  await runtime?.then((wllama) => wllama.exit()).catch(() => undefined);
}

export function loadModel(id: string, context: number): Promise<Wllama> {
  const name = `${id} ${context}`;
  if (loaded?.name === name) return loaded.runtime;
  const runtime = unloadModel().then(() => load(id, context));
  loaded = { name, runtime };
  runtime.catch(() => {
    if (loaded?.runtime === runtime) loaded = undefined;
  });
  return runtime;
}
