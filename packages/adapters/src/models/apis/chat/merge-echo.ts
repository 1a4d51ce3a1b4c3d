import { type Echo, isRecord, writeJson } from '@baton/spec'

/** OpenRouter streams a block of reasoning in pieces, and its signature holds only for the whole block. */
function addDetail(details: unknown[], piece: unknown): void {
  const last = details.at(-1)
  const field = ['text', 'summary'].find((name) => isRecord(piece) && piece.type === `reasoning.${name}`)
  if (!field || !isRecord(last) || !isRecord(piece) || last.type !== piece.type || last.index !== piece.index) {
    details.push(piece)
    return
  }
  const filled = Object.fromEntries(Object.entries(piece).filter(([, value]) => value !== null && value !== ''))
  details[details.length - 1] = { ...last, ...filled, [field]: `${last[field] ?? ''}${piece[field] ?? ''}` }
}

/** Adds the fields of a delta that the provider wants back, and that are not plain text. Returns about how many bytes they hold. */
export function mergeEcho(echo: Echo, delta: Record<string, unknown>): number {
  const { reasoning_details, extra_content } = delta
  const sizeOf = (value: unknown) => Buffer.byteLength(typeof value === 'string' ? value : writeJson(value))
  let bytes = 0
  if (Array.isArray(reasoning_details)) {
    for (const piece of reasoning_details) {
      echo.reasoning_details ??= []
      addDetail(echo.reasoning_details as unknown[], piece)
      bytes += sizeOf((isRecord(piece) && (piece.text || piece.summary)) || piece)
    }
  }
  if (isRecord(extra_content)) {
    echo.extra_content = { ...(echo.extra_content as Echo | undefined), ...extra_content }
    bytes += sizeOf(extra_content)
  }
  return bytes
}
