import {
  BLOCKED,
  ellipsize,
  FAILED_EARLIER,
  type Failure,
  fillPlaceholders,
  isRecord,
  itemSpanId,
  leavesOf,
  own,
  placeholderPaths,
  type RunFile,
  type RunState,
  spanOfKind,
  valueAsText,
} from '@baton/spec'

const LABEL_CHARS = 80
const SHOWN_COLUMNS = 30

const comparable = (name: string) => name.normalize('NFC').toLowerCase().replace(/\s+/g, ' ').trim()

/** A column's name may hold dots, and is found whatever its case. Undefined if the item has no such field. */
function fieldAt(holder: unknown, keys: string[]): unknown {
  if (keys.length === 0) return holder
  if (!isRecord(holder) && !Array.isArray(holder)) return undefined
  const fields = holder as Record<string, unknown>
  for (let length = keys.length; length > 0; length--) {
    const name = keys.slice(0, length).join('.')
    const key = Object.hasOwn(fields, name)
      ? name
      : Object.keys(fields).find((key) => comparable(key) === comparable(name))
    if (key !== undefined) return fieldAt(own(fields, key), keys.slice(length))
  }
  return undefined
}

/** Says so if a task names a field that no item has, which would leave a gap in every one of them. */
export function missingField(template: string, items: unknown[]): string | undefined {
  const keys = placeholderPaths(template, 'item').find((keys) =>
    items.every((item) => fieldAt(item, keys) === undefined),
  )
  if (!keys || items.length === 0) return undefined
  const names = Object.keys(items.find(isRecord) ?? {}).slice(0, SHOWN_COLUMNS)
  const known =
    names.length > 0 ? `The items have: ${names.join(', ')}.` : 'The items have no fields: write {{ item }}.'
  return `The task has {{ item.${keys.join('.')} }}, but no item has "${keys.join('.')}". ${known}`
}

/** A task that does not mention its item is followed by it. */
export function itemTask(template: string, item: unknown, scopes: Record<string, unknown>): string {
  const mentions = placeholderPaths(template, 'item').length > 0
  const field = (keys: string[]) => valueAsText(fieldAt(item, keys) ?? '')
  const task = fillPlaceholders(mentions ? template : `${template}\n\n{{ item }}`, { ...scopes, item: field })
  return task.trim() || '(This item is empty.)'
}

/** What tells an item from the others on a screen: its first text. */
export function itemLabel(item: unknown): string {
  const leaves = leavesOf(item)
  const text = leaves.find((leaf) => typeof leaf === 'string' && /\p{L}/u.test(leaf)) ?? leaves[0] ?? ''
  return ellipsize(
    valueAsText(text)
      .slice(0, 2 * LABEL_CHARS)
      .replace(/\s+/g, ' ')
      .trim(),
    LABEL_CHARS,
  )
}

/**
 * Answers and tables may reach an outside caller with no model between, and a failure's own text may name hosts and keys.
 * That of a block is the builder's, and meant for the caller.
 */
export const failureNote = ({ code, message }: Failure): string =>
  code === BLOCKED ? message : `This item failed (${code}).`

/** The files whose name an item is, or has in one of its fields. */
export const filesNamedBy = (item: unknown, files: ReadonlyMap<string, RunFile>): RunFile[] =>
  [...new Set(leavesOf(item))].flatMap((leaf) => (typeof leaf === 'string' && files.get(leaf)) || [])

/**
 * A record for each item of a For each stage that has completed: the item's fields, then its answer's, or its `error`.
 * A chained stage adds its answers to the records `before` it.
 */
export function tableOf(state: RunState, stageId: string, before: unknown): Record<string, unknown>[] {
  const { forEach, output } = spanOfKind(state, 'agent', stageId) ?? {}
  const items = forEach?.items ?? (Array.isArray(before) ? before : [])
  const rows = items.map((item) => (isRecord(item) ? item : { item }))
  const columns = new Set(rows.flatMap((row) => Object.keys(row)))
  const freeName = (name: string) => {
    let free = name
    for (let number = 2; columns.has(free); number++) free = `${name} (${number})`
    return free
  }
  return (Array.isArray(output) ? output : []).map((answer, index) => {
    const error = state.spans.get(itemSpanId(stageId, index + 1))?.error
    if (error?.code === FAILED_EARLIER) return { ...rows[index] }
    const fields = error ? { error: failureNote(error) } : isRecord(answer) ? answer : { answer }
    const added = Object.entries(fields).map(([name, value]) => [freeName(name), value])
    return { ...rows[index], ...Object.fromEntries(added) }
  })
}
