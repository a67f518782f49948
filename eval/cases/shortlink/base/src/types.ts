export interface Link {
  slug: string;
  url: string;
  visits: number;
  disabled: boolean;
}

export interface Request {
  method: string;
  path: string;
  body?: Record<string, unknown>;
}

export interface Response {
  status: number;
  location?: string;
  body?: Record<string, unknown>;
}

/** Returns a response to stop a visit, or nothing to let it through. */
export type Guard = (link: Link, now: number) => Response | undefined;
