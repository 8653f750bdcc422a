// What can stop sync, each with its cause and its fix.

const FAULTS = {
  offline:
    'The server cannot be reached. Check that this device is online, and that the server is running at this address with a certificate that this browser trusts. Nothing is lost meanwhile.',
  password:
    'The server refused the user or the password. If they were changed on another device, enter the new sync code from there.',
  forbidden:
    'The server knows this user, and does not let them use this database. Add the user to the database’s members.',
  cors: 'The server answers, and does not let this app read the answer (CORS). In its settings, switch on enable_cors and add this app’s address to the CORS origins.',
  'plain-http':
    'This app is on HTTPS, and the browser does not let it call a plain HTTP address. Put the server behind HTTPS, and use that address.',
  insecure:
    'The browser lends its encryption only to an app on HTTPS or on localhost. Open Taleloom at such an address.',
  'no-database':
    'The server has no database at this address, and this user may not make one. Make it as the server’s administrator, and this device will fill it.',
  'not-couchdb':
    'What answers at this address is not a CouchDB database. Check the address, and any proxy in front of the server.',
  dropped:
    'The server cut a request short. If this goes on, raise the size limit of any proxy in front of it to 2 MB.',
  full: 'The server is full. Free some space there, or raise your plan’s limit, and sync will go on.',
  'too-large':
    'The server refuses some of the library as too large. Raise its max_document_size, and the size limit of any proxy in front of it, to 2 MB. The rest is synced.',
  server: 'The server has a fault of its own. Look at its log. Sync keeps trying.',
  'other-key':
    'The library on the server is locked with another key. If the key was changed, enter the new sync code from the device that changed it.',
  newer:
    'Another device has a newer Taleloom, and what it wrote is left alone here. Update the app on this device.',
  damaged:
    'Some records on the server were altered and cannot be read. Nothing here was changed. Open Taleloom on a device that has them, and it will send them again.',
};

export type SyncFaultKind = keyof typeof FAULTS;

export class SyncFault extends Error {
  override name = 'SyncFault';
  constructor(
    readonly kind: SyncFaultKind,
    options?: ErrorOptions,
  ) {
    super(FAULTS[kind], options);
  }
}

export const isFault = (error: unknown, ...kinds: SyncFaultKind[]): boolean =>
  error instanceof SyncFault && kinds.includes(error.kind);

const BY_STATUS: Record<number, SyncFaultKind> = {
  401: 'password',
  402: 'full',
  403: 'forbidden',
  413: 'too-large',
  429: 'server',
  507: 'full',
};

/** What a refusal means. Undefined for those that are answers: no such document, and a conflict. */
export function faultIn(status: number, body: string): SyncFaultKind | undefined {
  if (/enospc|edquot|quota/i.test(body)) return 'full';
  // CouchDB locks a user out for a while after several wrong passwords.
  if (status === 403 && /locked/i.test(body)) return 'password';
  if (status === 404 && /Database does not exist/.test(body)) return 'no-database';
  if (/^\s*\{\s*"error":\s*"(not_found|conflict|file_exists)"/.test(body)) return undefined;
  return BY_STATUS[status] ?? (status >= 500 ? 'server' : 'not-couchdb');
}
