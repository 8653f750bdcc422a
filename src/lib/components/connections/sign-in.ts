import { mount, unmount, type ComponentProps } from 'svelte';
import { goto } from '$app/navigation';
import { errorMessage } from '$lib/base/text';
import { redeemCode } from '$lib/models/remote/pkce';
import { PROVIDERS } from '$lib/models/providers';
import ConnectDialog from './ConnectDialog.svelte';
import { takePendingSignIn } from './pending-sign-in';
import { saveEndpoint } from '$lib/library/connections/save-choice';

function showDialog(props: Pick<ComponentProps<typeof ConnectDialog>, 'saved' | 'problem'>): void {
  const close = (): void => void unmount(dialog);
  const dialog = mount(ConnectDialog, {
    target: document.body,
    props: { ...props, onconnect: close, onclose: close },
  });
}

/** Trades the address's `?code=` for a key, returns to where the player was, and asks for a model. */
export async function finishSignIn(): Promise<void> {
  const code = new URLSearchParams(location.search).get('code') ?? '';
  const pending = takePendingSignIn();
  history.replaceState(history.state, '', location.pathname + location.hash);
  if (!pending) {
    showDialog({
      problem: 'That sign-in began in another tab, or was already used. Sign in again from here.',
    });
    return;
  }
  if (pending.hash) await goto(pending.hash, { replaceState: true });
  try {
    const endpoint = { provider: PROVIDERS.openrouter, url: pending.url, key: '' };
    const key = await redeemCode(endpoint, code, pending.verifier);
    showDialog({
      saved: await saveEndpoint('openrouter', { ...endpoint, key }, pending.keeping, pending.saved),
    });
  } catch (error) {
    showDialog({ problem: errorMessage(error) });
  }
}
