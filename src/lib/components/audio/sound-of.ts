import { memo } from '$lib/base/memo';
import type { Play } from '../play/play.svelte';
import { Sound } from './sound.svelte';

/** The one `Sound` of an open story. */
export const soundOf = memo((play: Play) => new Sound(play.session));
