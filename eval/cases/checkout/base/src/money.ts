export function euros(cents: number): string {
  return `€${(cents / 100).toFixed(2)}`;
}

export function fee(cents: number): string {
  return cents > 0 ? euros(cents) : 'free';
}
