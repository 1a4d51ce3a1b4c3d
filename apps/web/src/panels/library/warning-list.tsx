import { Callout } from '../../base/ui/callout.tsx'

export function WarningList({ title, items }: { title: string; items: string[] }) {
  if (items.length === 0) return null
  return (
    <Callout tone="warning">
      <p className="font-medium">{title}</p>
      <ul aria-label={title} className="list-disc ps-4">
        {[...new Set(items)].map((item) => (
          <li key={item}>{item}</li>
        ))}
      </ul>
    </Callout>
  )
}
