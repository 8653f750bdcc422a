import type { Sight } from '$lib/engine/stage/parts';
import type { ShownWidget } from '$lib/engine/stage/widgets';
import type { Widget } from '$lib/engine/world/types';
import type { Play } from '../play/play.svelte';

export interface WidgetProps<Type extends Widget['type']> extends ShownWidget<Type> {
  play: Play;
  sight: Sight;
  /** It shares a strip with the story, so it keeps low. */
  compact: boolean;
}
