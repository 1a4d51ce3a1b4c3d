import { isRecord, nameInWords } from '@baton/spec'
import { ValueView } from '../../base/text/value-view.tsx'

export function ArgumentList({ value, note }: { value: unknown; note?: string }) {
  const entries = isRecord(value) ? Object.entries(value) : []
  if (entries.length === 0) return null
  return (
    <dl className="flex flex-col gap-1.5 rounded-md border bg-surface px-2.5 py-2">
      {entries.map(([name, argument]) => (
        // A short value stands beside its name, and a long one below it.
        <div key={name} className="flex flex-wrap items-baseline gap-x-3">
          <dt title={name} className="wrap-anywhere min-w-20 text-muted text-sm">
            {nameInWords(name) || name}
            {note && ` (${note})`}
          </dt>
          <dd className="min-w-0 grow">
            <ValueView value={argument} />
          </dd>
        </div>
      ))}
    </dl>
  )
}
