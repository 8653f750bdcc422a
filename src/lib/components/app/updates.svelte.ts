import { untrack } from 'svelte';
import { registerSW } from 'virtual:pwa-register';
import { dropOldBuilds, keepThisBuild } from './old-builds';

const CHECK_EVERY_MS = 60 * 60 * 1000;

class Updates {
  /** A newer build is downloaded and waiting. */
  isReady = $state(false);
  /** How many replies are streaming. The offer waits for them. */
  holds = $state(0);
  private activate?: () => Promise<void>;
  private isWanted = false;

  /** Installs the app for offline use, and looks for newer builds. */
  watch(): void {
    if (isSecureContext) void dropOldBuilds();
    this.activate = registerSW({
      onNeedRefresh: () => (this.isReady = true),
      // Another tab's update must not reload this one in the middle of a reply.
      onNeedReload: () => this.isWanted && location.reload(),
      onRegisteredSW: (_, registration) =>
        setInterval(() => registration?.update().catch(() => undefined), CHECK_EVERY_MS),
    });
  }

  /** Keeps the offer back until the returned function is called. */
  hold(): () => void {
    untrack(() => this.holds++);
    return () => untrack(() => this.holds--);
  }

  async apply(): Promise<void> {
    this.isWanted = true;
    const registration = await navigator.serviceWorker.getRegistration();
    if (!registration?.waiting) return location.reload();
    // On a full disk the update still goes ahead.
    await keepThisBuild().catch(() => undefined);
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    await this.activate?.();
  }
}

export const updates = new Updates();
