import { isRecord, writeJson } from '@baton/spec'
import { cn } from '../ui/cn.ts'
import { Marked, PlainText } from './plain-text.tsx'

/** Past these, fields are harder to read than JSON, and slow to draw. */
const MAX_DEPTH = 5
const MAX_ENTRIES = 200

export function JsonView({ value }: { value: unknown }) {
  return <PlainText text={writeJson(value, 2) ?? ''} className="font-mono text-sm" />
}

function entriesOf(value: unknown): [string, unknown][] | undefined {
  if (Array.isArray(value)) return value.map((item, index) => [`${index + 1}.`, item])
  return isRecord(value) ? Object.entries(value).filter(([, field]) => field !== undefined) : undefined
}

const isNested = (value: unknown) => Boolean(entriesOf(value)?.length)

/** Any value for reading: text as text, a record as its fields, a list as its items. */
export function ValueView({ value, depth = 0 }: { value: unknown; depth?: number }) {
  const entries = entriesOf(value)
  if (value === '' || entries?.length === 0) return <span className="text-subtle italic">Empty</span>
  if (typeof value === 'string') return <PlainText text={value} />
  if (!entries || depth > MAX_DEPTH || entries.length > MAX_ENTRIES) return <JsonView value={value} />
  return (
    <dl className="grid grid-cols-[fit-content(40%)_minmax(0,1fr)] items-baseline gap-x-3 gap-y-1">
      {entries.map(([name, field]) => {
        const below = isNested(field) && !Array.isArray(value)
        return (
          <div key={name} className="contents">
            <dt className={cn('wrap-anywhere font-mono text-muted text-sm', below && 'col-span-2')}>
              <Marked text={name} />
            </dt>
            <dd className={cn(below && 'col-span-2 ms-1 border-s ps-3')}>
              <ValueView value={field} depth={depth + 1} />
            </dd>
          </div>
        )
      })}
    </dl>
  )
}
