import { euros, fee } from './money.js';
import type { Quote } from './order.js';

export function receipt(quote: Quote): string {
  const lines = [`Subtotal: ${euros(quote.subtotal)}`];
  if (quote.discount > 0) lines.push(`Discount: -${euros(quote.discount)}`);
  lines.push(`Shipping: ${fee(quote.shipping)}`, `Total: ${euros(quote.total)}`);
  return lines.join('\n');
}
