import type { ModelChoice } from '$lib/engine/story/story';
import { contextFor, unlessStopped } from '$lib/models/browser/browser-model';
import {
  deleteModelFile,
  downloadModelFile,
  downloadOf,
  keepModelFile,
  readModelFile,
  type Transfer,
} from '$lib/models/browser/model-files';
import { mustRunModels } from '$lib/models/browser/support';
import { IN_BROWSER } from '$lib/models/providers';
import { saveConnection } from '$lib/library/connections/connections';
import { newId } from '$lib/base/new-id';

/** Keeps a picked file or a download, and saves it as a connection once it has proved to load. */
export async function addBrowserModel(
  source: File | string,
  transfer: Transfer,
  onLoading: () => void,
): Promise<ModelChoice> {
  mustRunModels();
  const id = newId();
  const isAddress = typeof source === 'string';
  const model = (isAddress ? downloadOf(source) : source).name.replace(/\.gguf$/i, '');
  try {
    await (isAddress
      ? downloadModelFile(id, source, transfer)
      : keepModelFile(id, source, transfer));
    onLoading();
    const context = contextFor((await readModelFile(id))?.size ?? 0);
    const { loadModel } = await import('$lib/models/browser/runtime');
    const runtime = await unlessStopped(loadModel(id, context), transfer.signal);
    const facts = {
      id: model,
      context: Math.min(context, runtime.getLoadedContextInfo().n_ctx_train),
    };
    await saveConnection({
      id,
      provider: IN_BROWSER,
      name: 'In this browser',
      url: '',
      model,
      models: [facts],
    });
    return { connection: id, model };
  } catch (error) {
    await deleteModelFile(id);
    throw error;
  }
}
