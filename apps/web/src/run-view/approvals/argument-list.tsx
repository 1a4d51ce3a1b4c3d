import { labelledArguments } from '@baton/spec'
import { PlainText } from '../../base/text/plain-text.tsx'

/** `type` gives the arguments their titles. */
export function ArgumentList({ value, type, note }: { value: unknown; type?: unknown; note?: string }) {
  const fields = labelledArguments(value, type)
  if (fields.length === 0) return null
  return (
    <dl className="flex flex-col gap-1.5 rounded-md border bg-surface px-2.5 py-2">
      {fields.map(({ label, value }, index) => (
        // A short value stands beside its name, and a long one below it.
        <div key={index} className="flex flex-wrap items-baseline gap-x-3">
          <dt className="wrap-anywhere min-w-20 text-muted text-sm">
            {label}
            {note && ` (${note})`}
          </dt>
          <dd className="min-w-0 grow">
            <PlainText text={value} />
          </dd>
        </div>
      ))}
    </dl>
  )
}
