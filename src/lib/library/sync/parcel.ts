// A record as bytes: its JSON, a zero, and then any files that it holds.
import { isTable } from '$lib/base/json';
import { encodeText, joinBytes } from '$lib/formats/containers/bytes';
import type { Stamped } from '$lib/storage/clock';
import { db } from '$lib/storage/database';
import type { RecordName } from '../owner';

const FILE = '\0bytes';

/** What every later version must keep readable, so that this one can tell that it is later. */
interface Versioned {
  format: number;
}

export type Parcel = Versioned & RecordName & { copy: Stamped };
/** Stands for a parcel that is too large for one document. */
export type Manifest = Versioned & { pieces: string[] };

export const parcelOf = ({ table, key }: RecordName, copy: Stamped): Parcel => ({
  format: db.verno,
  table,
  key,
  copy: { ...copy, seq: undefined },
});

export function packParcel(parcel: Parcel | Manifest): Uint8Array {
  const files: Uint8Array[] = [];
  const text = JSON.stringify(parcel, (_, value: unknown) => {
    if (!(value instanceof Uint8Array)) return value;
    files.push(value);
    return { [FILE]: value.length };
  });
  return joinBytes([encodeText(`${text}\0`), ...files]);
}

export function unpackParcel(bytes: Uint8Array): Parcel | Manifest {
  let at = bytes.indexOf(0) + 1;
  const text = new TextDecoder().decode(bytes.subarray(0, at - 1));
  const withFiles = (_: string, value: unknown): unknown =>
    isTable(value) && typeof value[FILE] === 'number'
      ? bytes.slice(at, (at += value[FILE]))
      : value;
  const hasFiles = text.includes(JSON.stringify(FILE));
  return JSON.parse(text, hasFiles ? withFiles : undefined) as Parcel | Manifest;
}
