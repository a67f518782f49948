export interface Job {
  id: number;
  type: string;
  payload: unknown;
  attempts: number;
  runAt: number;
  lastError?: string;
}

export type Handlers = Record<string, (payload: unknown) => void | Promise<void>>;
