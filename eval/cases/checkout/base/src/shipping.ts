import type { Order } from './order.js';
import type { Settings } from './settings.js';

export function shippingFor(order: Order, settings: Settings): number {
  switch (order.delivery) {
    case 'pickup':
      return 0;
    case 'express':
      return settings.expressShipping;
    case 'standard':
      return settings.standardShipping;
  }
}
