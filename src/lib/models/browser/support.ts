import { ModelError } from '../model-error';

/** A WebAssembly module that declares one 64-bit memory and nothing else. */
const WITH_MEMORY_64 = [0, 97, 115, 109, 1, 0, 0, 0, 5, 3, 1, 4, 1];

export const canRunModels = (): boolean =>
  globalThis.WebAssembly?.validate(Uint8Array.from(WITH_MEMORY_64)) ?? false;

export function mustRunModels(): void {
  if (canRunModels()) return;
  throw new ModelError(
    'model',
    'This browser cannot run a model, as it lacks 64-bit WebAssembly memory. Update it, or connect a provider.',
  );
}
