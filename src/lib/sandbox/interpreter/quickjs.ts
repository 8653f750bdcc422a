import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import { metered, type Meter } from './meter';

async function compile(): Promise<WebAssembly.Module> {
  // The command carries the bytes in its script. The app fetches them, from its cache when offline.
  const { default: address } = await (import.meta.env.SSR
    ? import('@jitl/quickjs-wasmfile-release-sync/wasm?url&inline')
    : import('@jitl/quickjs-wasmfile-release-sync/wasm?url'));
  const response = await fetch(address);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return WebAssembly.compile(metered(new Uint8Array(await response.arrayBuffer())));
}

/** A QuickJS that counts its steps and has only the given memory. */
export async function startQuickJs(
  memory: WebAssembly.Memory,
): Promise<{ quickJs: QuickJSWASMModule; meter: Meter }> {
  const module = await compile();
  return new Promise((resolve, reject) => {
    let meter: Meter;
    const custom = newVariant(variant, {
      wasmMemory: memory,
      emscriptenModule: {
        instantiateWasm(imports, onSuccess) {
          WebAssembly.instantiate(module, imports).then((instance) => {
            meter = instance.exports as unknown as Meter;
            onSuccess(instance);
          }, reject);
          return {};
        },
      },
    });
    newQuickJSWASMModuleFromVariant(custom).then((quickJs) => resolve({ quickJs, meter }), reject);
  });
}
