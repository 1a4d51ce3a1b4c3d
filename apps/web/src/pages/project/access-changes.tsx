import { Callout } from '../../base/ui/callout.tsx'

export function AccessChanges({ changes }: { changes: string[] }) {
  if (changes.length === 0) return null
  return (
    <Callout tone="warning">
      <span className="font-semibold">This changes who has access, or what is protected.</span>
      <ul aria-label="Access changes" className="mt-1">
        {changes.map((change) => (
          <li key={change} className="wrap-anywhere">
            {change}
          </li>
        ))}
      </ul>
    </Callout>
  )
}
