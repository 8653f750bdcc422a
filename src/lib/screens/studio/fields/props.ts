/** What every field takes. A field left blank reports `undefined`, so that the world omits it. */
export interface FieldProps<T> {
  label: string;
  hint?: string;
  placeholder?: string;
  value: T | undefined;
  onchange: (value: T | undefined) => void;
}
