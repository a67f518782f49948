const PERCENT_OFF = new Map([
  ['WELCOME10', 10],
  ['STAFF25', 25],
]);

export function discountFor(coupon: string | undefined, subtotal: number): number {
  if (coupon === undefined) return 0;
  const percent = PERCENT_OFF.get(coupon.toUpperCase());
  if (percent === undefined) throw new Error(`Unknown coupon ${coupon}`);
  return Math.round((subtotal * percent) / 100);
}
