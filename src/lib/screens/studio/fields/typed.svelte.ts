import { equal } from '$lib/base/json';
import { errorMessage } from '$lib/base/text';
import { whereAmI } from './here';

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
  private readonly here = whereAmI();
  /** Good text, as it was spelt. Unfinished text is the draft's, so that it follows its item. */
  private spelt = $state.raw<{ text: string; value: T }>();

  constructor(private readonly options: Options<T>) {}

  private get key(): string {
    const { label, value, write } = this.options;
    return `${this.here.place}/${label()}=${write(value())}`;
  }

  get text(): string {
    const { spelt } = this;
    const value = this.options.value();
    return (
      this.here.draft.unfinished.get(this.key) ??
      (spelt && equal(spelt.value, value) ? spelt.text : this.options.write(value))
    );
  }

  set text(text: string) {
    const { value, error } = this.attempt(text);
    this.here.draft.unfinished.set(this.key, error ? text : undefined);
    this.spelt = error ? undefined : { text, value };
    if (!equal(value, this.options.value())) this.options.onchange(value);
  }

  get error(): string | undefined {
    const unfinished = this.here.draft.unfinished.get(this.key);
    return unfinished === undefined ? undefined : this.attempt(unfinished).error;
  }

  private attempt(text: string): { value: T; error?: string } {
    try {
      return { value: this.options.read(text) };
    } catch (error) {
      return { value: this.options.value(), error: errorMessage(error) };
    }
  }
}
