import type { Widget, WidgetOf } from '$lib/engine/world/types';
import type { CardProps } from '../fields/card';

/** What the form of one type of widget takes. */
export type WidgetFormProps<Type extends Widget['type']> = CardProps<WidgetOf<Type>>;
