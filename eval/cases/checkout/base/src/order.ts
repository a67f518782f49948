export interface Item {
  sku: string;
  unitCents: number;
  quantity: number;
}

export interface Order {
  items: Item[];
  delivery: 'standard' | 'express' | 'pickup';
  coupon?: string;
}

export interface Quote {
  subtotal: number;
  discount: number;
  shipping: number;
  total: number;
}
