// Turns names and records into what the server may see: HKDF, HMAC-SHA-256 and AES-256-GCM.
import { encodeText, fromBase64, joinBytes, toBase64 } from '$lib/formats/containers/bytes';

const KEY_BYTES = 32;
const IV_BYTES = 12;

/** How the id of every document of ours begins, under any key. */
export const OURS = 'tl.';

export interface Vault {
  /** How the id of every document under this key begins. */
  prefix: string;
  /** A name that only a holder of the key can work out. It has no full stop. */
  blind(content: string | Uint8Array, length: number): Promise<string>;
  seal(id: string, bytes: Uint8Array): Promise<string>;
  /** Undefined unless it was sealed for this id, under this key, and is unaltered. */
  unseal(id: string, box: unknown): Promise<Uint8Array | undefined>;
}

const randomBytes = (length: number): Uint8Array<ArrayBuffer> =>
  crypto.getRandomValues(new Uint8Array(length));

const source = (content: string | Uint8Array): BufferSource =>
  (typeof content === 'string' ? encodeText(content) : content) as BufferSource;

export const newSyncKey = (): string => toBase64(randomBytes(KEY_BYTES));

export async function openVault(key: string): Promise<Vault> {
  const { subtle } = crypto;
  const root = await subtle.importKey('raw', source(fromBase64(key)), 'HKDF', false, ['deriveKey']);
  const hkdf = (use: string): HkdfParams => ({
    name: 'HKDF',
    hash: 'SHA-256',
    salt: new Uint8Array(),
    info: source(`taleloom sync ${use}`),
  });
  const hmac = { name: 'HMAC', hash: 'SHA-256', length: 256 };
  const aes = { name: 'AES-GCM', length: 256 };
  const naming = await subtle.deriveKey(hkdf('names'), root, hmac, false, ['sign']);
  const sealing = await subtle.deriveKey(hkdf('records'), root, aes, false, ['encrypt', 'decrypt']);
  const gcm = (id: string, iv: Uint8Array): AesGcmParams => ({
    name: 'AES-GCM',
    iv: source(iv),
    additionalData: source(id),
  });

  async function blind(content: string | Uint8Array, length: number): Promise<string> {
    const signature = new Uint8Array(await subtle.sign('HMAC', naming, source(content)));
    return toBase64(signature).slice(0, length).replaceAll('+', '-').replaceAll('/', '_');
  }

  return {
    prefix: `${OURS}${await blind('vault', 8)}.`,
    blind,
    async seal(id, bytes) {
      const iv = randomBytes(IV_BYTES);
      const sealed = await subtle.encrypt(gcm(id, iv), sealing, source(bytes));
      return toBase64(joinBytes([iv, new Uint8Array(sealed)]));
    },
    async unseal(id, box) {
      try {
        const bytes = fromBase64(String(box));
        const [iv, sealed] = [bytes.subarray(0, IV_BYTES), bytes.subarray(IV_BYTES)];
        return new Uint8Array(await subtle.decrypt(gcm(id, iv), sealing, source(sealed)));
      } catch {
        return undefined;
      }
    },
  };
}
