export function isBefore(time: string, moment: string): boolean {
  return Date.parse(time) < Date.parse(moment);
}

/** No moment is never later, and any is later than none. */
export function isLater(moment: string | null | undefined, than: string): boolean {
  return Date.parse(moment ?? '') > (Date.parse(than) || 0);
}
