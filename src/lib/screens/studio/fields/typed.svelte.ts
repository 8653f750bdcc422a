import { getContext, setContext } from 'svelte';
import { equal } from '$lib/base/json';
import { errorMessage } from '$lib/base/text';
import type { Unfinished } from '../draft/unfinished.svelte';

/** Where a field stands in Studio, so that text left unfinished in it is there on coming back. */
interface Place {
  unfinished: Unfinished;
  name: () => string;
}
const PLACE = Symbol();
const outerPlace = (): Place | undefined => getContext(PLACE);

/** Names a part of a form, within the part around it. */
export function setPlace(name: () => string, unfinished?: Unfinished): void {
  const outer = outerPlace();
  const store = unfinished ?? outer?.unfinished;
  if (store)
    setContext(PLACE, { unfinished: store, name: () => `${outer?.name() ?? ''}/${name()}` });
}

interface Options<T> {
  label: () => string;
  value: () => T;
  write: (value: T) => string;
  /** Throws an error that says what is wrong. */
  read: (text: string) => T;
  onchange: (value: T) => void;
}

/** Text that stands for a value. Until it reads as one, the world keeps its last good value. */
export class Typed<T> {
  private readonly place = outerPlace();
  private typed = $state.raw<{ text: string; over: T }>();

  constructor(private readonly options: Options<T>) {}

  private get key(): string {
    const { label, value, write } = this.options;
    return `${this.place?.name()}/${label()}=${write(value())}`;
  }

  private get own(): string | undefined {
    const { typed } = this;
    if (typed && equal(typed.over, this.options.value())) return typed.text;
    return this.place?.unfinished.get(this.key);
  }

  get text(): string {
    return this.own ?? this.options.write(this.options.value());
  }

  set text(text: string) {
    const { value, error } = this.attempt(text);
    this.place?.unfinished.set(this.key, error ? text : undefined);
    this.typed = { text, over: value };
    if (!equal(value, this.options.value())) this.options.onchange(value);
  }

  get error(): string | undefined {
    return this.own === undefined ? undefined : this.attempt(this.own).error;
  }

  private attempt(text: string): { value: T; error?: string } {
    try {
      return { value: this.options.read(text) };
    } catch (error) {
      return { value: this.options.value(), error: errorMessage(error) };
    }
  }
}

/** Whether a field further in holds unfinished text. Call it while a component is being made. */
export function hasUnfinished(label: string, written: string): boolean {
  const place = outerPlace();
  return place?.unfinished.get(`${place.name()}/${label}=${written}`) !== undefined;
}
