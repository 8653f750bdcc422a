import { addressSpace, endpointName, type Endpoint } from '../endpoint';
import { ModelError } from '../model-error';

async function isDenied(space: 'loopback' | 'local'): Promise<boolean> {
  // A browser rejects the names that it does not know, and Node has no permissions at all.
  const answers = await Promise.allSettled(
    [`${space}-network`, 'local-network-access'].map(async (name) =>
      navigator.permissions.query({ name: name as PermissionName }),
    ),
  );
  return answers.find((answer) => answer.status === 'fulfilled')?.value.state === 'denied';
}

async function causeAndFix(endpoint: Endpoint): Promise<string> {
  const name = endpointName(endpoint);
  const space = addressSpace(endpoint.url);
  const page = globalThis.location as Location | undefined;
  if (space !== 'loopback' && globalThis.navigator?.onLine === false) {
    return `You are offline, so ${name} cannot be reached. Reconnect, or switch to a model on this device.`;
  }
  const fromPublicPage = page?.protocol === 'https:' && addressSpace(page.origin) === 'public';
  if (fromPublicPage && space !== 'public' && (await isDenied(space))) {
    return `Your browser is keeping this page from ${name}. Allow local network access in its settings for this site.`;
  }
  const { reach, kind, ports } = endpoint.provider;
  const place = `${kind === 'other' ? '' : `${name} at `}${new URL(endpoint.url).host}`;
  const cause = `Could not reach ${place}.${ports ? ` ${ports}` : ''}`;
  if (!page) return `${cause} Check the address, your connection, and that the server is running.`;
  const fix =
    reach?.replace(/\bORIGIN\b/, page.origin) ??
    'Check your connection and any content blocker. A revoked key can look like this too.';
  const mixed = page.protocol === 'https:' && endpoint.url.startsWith('http:');
  if (!mixed) return `${cause} ${fix}`;
  return space === 'public'
    ? `${cause} A secure page cannot call a plain http address. Use its https address.`
    : `${cause} ${fix} If your browser asks about the local network, allow it. Safari never does: use another browser.`;
}

/** Offline, a stopped server, CORS and a denied permission all fail alike, so this asks around. */
export async function unreachable(endpoint: Endpoint): Promise<ModelError> {
  return new ModelError('unreachable', await causeAndFix(endpoint));
}
