export function isBefore(time: string, moment: string): boolean {
  return Date.parse(time) < Date.parse(moment);
}

/** False if `moment` is missing. If `than` is empty, any valid moment is later. */
export function isLater(moment: string | null | undefined, than: string): boolean {
  return Date.parse(moment ?? '') > (Date.parse(than) || 0);
}
