import { errorMessage } from '$lib/base/text';
import { toast } from '$lib/ui/toasts.svelte';

export const toastFailure = (error: unknown): void =>
  toast(errorMessage(error), { style: 'danger' });
