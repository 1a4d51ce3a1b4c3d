import { type Echo, isRecord, parseJson, type ToolCall, writeJson } from '@baton/spec'
import { mergeEcho } from './merge-echo.ts'

type Draft = Omit<ToolCall, 'type'> & {
  echo: Echo
  /** The latest piece gave the name again, and no arguments. */
  nameRepeated?: boolean
}

interface Piece {
  index: unknown
  id: string
  name: string
  arguments: string
}

const textOf = (value: unknown) => (typeof value === 'string' ? value : '')
const isWhole = (json: string) => json.trimEnd().endsWith('}') && parseJson(json) !== undefined

/**
 * Some servers give all their calls one index and one id, or none. A repeated name proves nothing, since others repeat
 * it in every piece, but a second object after whole arguments does.
 */
function startsAnother(call: Draft, piece: Piece): boolean {
  if (piece.name && call.name && piece.name !== call.name) return true
  return (
    (call.nameRepeated || piece.name !== '') && piece.arguments.trimStart().startsWith('{') && isWhole(call.arguments)
  )
}

/** Puts streamed tool calls together. A new id opens a new call, and an index is a key, not a position. */
export class ToolCallAccumulator {
  readonly #calls: Draft[] = []
  readonly #byIndex = new Map<unknown, Draft>()
  readonly #byId = new Map<string, Draft>()

  /** Returns about how many bytes the piece added. */
  add(delta: Record<string, unknown>): number {
    const { name, arguments: written } = isRecord(delta.function) ? delta.function : {}
    const piece: Piece = {
      index: delta.index ?? undefined,
      id: textOf(delta.id),
      name: textOf(name),
      arguments: typeof written === 'string' ? written : written == null ? '' : writeJson(written),
    }
    const known = this.#find(piece)
    const call: Draft = known && !startsAnother(known, piece) ? known : { id: '', name: '', arguments: '', echo: {} }
    const opened = call !== known
    if (opened) this.#calls.push(call)
    call.nameRepeated = call.name !== '' && piece.name !== '' && piece.arguments === ''
    call.id ||= piece.id || (known?.nameRepeated ? known.id : '')
    call.name ||= piece.name || (known?.name ?? '')
    call.arguments += piece.arguments
    this.#byIndex.set(piece.index, call)
    if (call.id) this.#byId.set(call.id, call)
    return Buffer.byteLength(opened ? writeJson(piece) : piece.arguments) + mergeEcho(call.echo, delta)
  }

  #find({ index, id, name }: Piece): Draft | undefined {
    const atIndex = index === undefined ? this.#calls.at(-1) : this.#byIndex.get(index)
    // A piece with a name under a new index is a new call, even if its id has been used before.
    if (!atIndex && name) return undefined
    if (!id || id === atIndex?.id) return atIndex
    const sameId = this.#byId.get(id)
    if (sameId) return sameId
    // Without a name it cannot be a call of its own: its id came late, or the server makes one for each piece.
    return name && atIndex?.name ? undefined : atIndex
  }

  finish(): ToolCall[] {
    return this.#calls
      .filter((call) => call.name || call.arguments)
      .map(({ id, name, arguments: written, echo }) => ({
        type: 'call',
        id,
        name,
        arguments: written.trim() ? written : '{}',
        ...(Object.keys(echo).length > 0 && { echo }),
      }))
  }
}
