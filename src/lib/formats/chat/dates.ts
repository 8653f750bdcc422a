import type { Json } from '$lib/base/json';
import { asNumber } from '../common/loose';

/** No chat is from before 1973, so a smaller number counts seconds. */
const LEAST_MILLISECONDS = 1e11;
const AT_SIGN = /^(\d{4})-(\d\d?)-(\d\d?) ?@(\d\d?)h ?(\d\d?)m ?(\d\d?)s(?: ?(\d+)ms)?$/;

/** A chat's date in milliseconds. The spellings with no zone are in the player's own. */
export function readDate(value: Json | undefined): number | undefined {
  const number = asNumber(value);
  if (number !== undefined) return number < LEAST_MILLISECONDS ? number * 1000 : number;
  if (typeof value !== 'string') return undefined;
  const [, year, month = 1, ...rest] =
    AT_SIGN.exec(value.trim())?.map((part) => +(part ?? 0)) ?? [];
  const time = year
    ? new Date(year, month - 1, ...(rest as [number])).getTime()
    : Date.parse(value.replace(/(\d)([ap]m)$/i, '$1 $2'));
  return Number.isNaN(time) ? undefined : time;
}
