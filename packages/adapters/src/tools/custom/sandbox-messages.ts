/** Whatever crosses into or out of the sandbox is JSON text, so that no object of one realm is seen in another. */
export type ToSandbox =
  | { type: 'run'; code: string; inputJson: string }
  /** `{ response }` or `{ error }`. */
  | { type: 'answered'; id: number; resultJson: string }

export type FromSandbox =
  | { type: 'log'; level: 'info' | 'warn' | 'error'; text: string }
  | { type: 'request'; service: 'fetch' | 'files'; id: number; requestJson: string }
  /** `{ output, context }`. */
  | { type: 'returned'; resultJson: string }
  | { type: 'failed'; code: string; message: string }

/** The one function that the sandbox is lent. It takes the name of a service, and JSON. */
export type Host = (service: string, json: string) => string | Promise<string>
