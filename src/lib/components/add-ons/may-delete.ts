import { mount, unmount } from 'svelte';
import { usersOf } from '$lib/library/add-ons/users';

/** True at once if none of these worlds is an add-on of another. Else the player is told whose, and asked. */
export async function mayDelete(worlds: { id: string; name: string }[]): Promise<boolean> {
  const users = await usersOf(worlds.map(({ id }) => id));
  if (!users) return true;
  const { default: InUseDialog } = await import('./InUseDialog.svelte');
  return new Promise((resolve) => {
    const onanswer = (isSure: boolean): void => (void unmount(dialog), resolve(isSure));
    const props = { names: worlds.map(({ name }) => name), users, onanswer };
    const dialog = mount(InUseDialog, { target: document.body, props });
  });
}
