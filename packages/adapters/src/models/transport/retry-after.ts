/** Gemini's. A gateway may quote its error as text. */
const RETRY_DELAY = /retryDelay\\?":\s*\\?"([\d.]+)s/

/** How long a response asks the client to wait: in `retry-after-ms`, in `Retry-After` as seconds or a date, or in its body. */
export function retryAfterMs(headers: Headers | undefined, bodyJson: string): number | undefined {
  const isNumber = (text: string) => /^\d+(\.\d+)?$/.test(text)
  const milliseconds = headers?.get('retry-after-ms') ?? ''
  if (isNumber(milliseconds)) return Math.ceil(Number(milliseconds))
  const after = headers?.get('retry-after') ?? RETRY_DELAY.exec(bodyJson)?.[1] ?? ''
  if (isNumber(after)) return Math.ceil(Number(after) * 1000)
  // Date.parse finds a date in almost anything, such as "-1".
  const date = /\d\d:\d\d/.test(after) ? Date.parse(after) : Number.NaN
  return Number.isNaN(date) ? undefined : Math.max(0, date - Date.now())
}
