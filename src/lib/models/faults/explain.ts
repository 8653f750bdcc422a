import { ModelError } from '../model-error';
import { CAUSES, FAILED, FILTERED, type Caller } from './causes';
import { firstNumber, statedWait } from './figures';
import { quotation, withoutKey, complaintWords } from './words';

/** An error as a provider sent it: in a response, or inside a stream (then with no status). */
interface Complaint {
  body: unknown;
  status?: number;
  retryAfter?: string | null;
}

export function blocked(caller: Caller, words = ''): ModelError {
  return new ModelError(FILTERED.kind, FILTERED.tell(caller) + quotation(words, caller.key));
}

export function cut(name: string): ModelError {
  return new ModelError(
    'cut',
    `The reply from ${name} was cut off before it finished. Check your connection, then try again.`,
  );
}

/** Turns a provider's error into its cause, its fix and the provider's own words. */
export function explain({ body, status, retryAfter }: Complaint, caller: Caller): ModelError {
  const { key } = caller;
  const text = JSON.stringify(body ?? '').slice(0, 8000);
  const code = status ?? firstNumber(text, /"code":"?(\d{3})\b/) ?? 0;
  const cause =
    CAUSES.find(({ sign, statuses }) => sign?.test(text) || statuses?.includes(code)) ?? FAILED;
  const wait = statedWait(retryAfter, text);
  const model = caller.model && (key ? caller.model.replaceAll(key, '…') : caller.model);
  const message =
    cause.tell({ ...caller, model, wait, status }) + quotation(complaintWords(body), key);
  return new ModelError(cause.kind, message, {
    ...cause.facts?.(text),
    status: code,
    wait,
    ...(cause.kind === 'parameter' && { refusal: withoutKey(text, key) }),
  });
}
