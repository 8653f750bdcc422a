export const DAY = 24 * 60 * 60 * 1000;
export const BIN_DAYS = 30;

export const daysLeft = (deletedAt: number, now: number): number =>
  Math.ceil(BIN_DAYS - (now - deletedAt) / DAY);
