import { diffArrays } from 'diff'
import { isExact } from '../json/exact-number.ts'
import { writeJson } from '../json/json.ts'
import { isRecord, own } from '../own.ts'
import type { Change } from './change.ts'
import { fieldLabel, itemLabel, type Keys, keysUnder, valueText } from './field-words.ts'
import { pairUp } from './pair-up.ts'
import { sameData } from './same-data.ts'

/** Past this many added and removed items, two lists are compared place by place. */
const MAX_LIST_EDITS = 500

type Fields = Record<string, unknown>

interface Place {
  key: string
  label: string
  /** Its key, if that is one of the format's. */
  field?: string
  /** What the keys inside it are. */
  keys: Keys
}

const isPlain = (value: unknown) => typeof value !== 'object' || value === null || isExact(value)
const isText = (value: unknown) =>
  value !== undefined && (isPlain(value) || (Array.isArray(value) && value.every(isPlain)))
const recordIn = (value: unknown): Fields => (isRecord(value) ? value : {})
const listIn = (value: unknown): unknown[] => (Array.isArray(value) && !isText(value) ? value : [])

function diffLists(before: unknown[], after: unknown[], { key, keys }: Place): Change[] {
  const runs = diffArrays(before, after, { comparator: sameData, maxEditLength: MAX_LIST_EDITS }) ?? [
    { removed: true, added: false, count: before.length },
    { removed: false, added: true, count: after.length },
  ]
  const changes: Change[] = []
  let [from, to] = [0, 0]
  let [removed, added] = [0, 0]
  // Between two runs of equal items, the first that went is taken to have become the first that came.
  for (const run of [...runs, { removed: false, added: false, count: 0 }]) {
    if (run.removed) removed += run.count
    else if (run.added) added += run.count
    else {
      for (let step = 0; step < Math.max(removed, added); step++) {
        const index = (step < added ? to : from) + step
        const place = {
          key: String(index),
          label: itemLabel(key, index),
          keys: keys === 'data' ? keys : 'fields',
        } as const
        const [was, now] = [step < removed ? before[from + step] : undefined, step < added ? after[index] : undefined]
        changes.push(...diffValues(was, now, place))
      }
      ;[from, to] = [from + removed + run.count, to + added + run.count]
      ;[removed, added] = [0, 0]
    }
  }
  return changes
}

function diffValues(before: unknown, after: unknown, place: Place): Change[] {
  if (sameData(before, after)) return []
  const { key, label, field, keys } = place
  const change: Change = {
    key,
    label,
    type: before === undefined ? 'added' : after === undefined ? 'removed' : 'changed',
    parts: [...diffFields(recordIn(before), recordIn(after), keys), ...diffLists(listIn(before), listIn(after), place)],
  }
  if (isText(before)) change.before = valueText(before, field)
  if (isText(after)) change.after = valueText(after, field)
  // The number 1 and the text "1" read the same.
  if (change.before !== undefined && change.before === change.after) {
    return [{ ...change, before: writeJson(before), after: writeJson(after) }]
  }
  return [change]
}

/** The differences between two parts of documents, such as two tools or two types. The order of keys does not count. */
export function diffFields(before: object, after: object, keys: Keys = 'fields'): Change[] {
  const [was, now] = [before as Fields, after as Fields]
  const gone = Object.keys(was).filter((key) => own(now, key) === undefined)
  const come = Object.keys(now).filter((key) => own(was, key) === undefined)
  const formerNames = pairUp(
    come,
    gone,
    (to, from) => keys === 'names' && isRecord(now[to]) && sameData(now[to], was[from]),
  )
  const renamed = new Set(formerNames.values())

  return [...Object.keys(now), ...gone.filter((key) => !renamed.has(key))].flatMap((key): Change[] => {
    const formerName = formerNames.get(key)
    if (formerName !== undefined) return [{ key, label: key, type: 'changed', formerName, parts: [] }]
    const words =
      keys === 'fields' ? { label: fieldLabel(key, own(now, key) ?? own(was, key)), field: key } : { label: key }
    return diffValues(own(was, key), own(now, key), { key, ...words, keys: keysUnder(key, keys) })
  })
}
