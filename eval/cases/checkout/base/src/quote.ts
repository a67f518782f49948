import { discountFor } from './coupons.js';
import type { Order, Quote } from './order.js';
import type { Settings } from './settings.js';
import { shippingFor } from './shipping.js';

export function quote(order: Order, settings: Settings): Quote {
  const subtotal = order.items.reduce((sum, item) => sum + item.unitCents * item.quantity, 0);
  const discount = discountFor(order.coupon, subtotal);
  const shipping = shippingFor(order, settings);
  return { subtotal, discount, shipping, total: subtotal - discount + shipping };
}
