import { isRecord } from '@baton/spec'
import { ValueView } from '../../base/text/value-view.tsx'

export function ArgumentList({ value, note }: { value: unknown; note?: string }) {
  const entries = isRecord(value) ? Object.entries(value) : []
  if (entries.length === 0) return null
  return (
    <dl className="flex flex-col gap-2 rounded-md border bg-surface px-2.5 py-2">
      {entries.map(([name, argument]) => (
        <div key={name}>
          <dt className="wrap-anywhere text-muted text-sm">{note ? `${name} (${note})` : name}</dt>
          <dd>
            <ValueView value={argument} />
          </dd>
        </div>
      ))}
    </dl>
  )
}
