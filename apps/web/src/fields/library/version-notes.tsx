import { timeAgo } from '../../base/format/time-ago.ts'
import { Badge } from '../../base/ui/badge.tsx'
import type { LibraryEntry } from './library-queries.ts'

export function VersionNotes({ versions }: { versions: LibraryEntry['versions'] }) {
  return (
    <ul aria-label="Versions" className="flex flex-col gap-2 text-sm">
      {versions.map(({ version, note, project, publishedAt }) => (
        <li key={version} className="flex gap-2">
          <Badge tone="accent">v{version}</Badge>
          <div className="wrap-anywhere min-w-0 pt-px">
            <p dir="auto" className="whitespace-pre-wrap empty:hidden">
              {note}
            </p>
            <p className="text-muted">
              Published {timeAgo(new Date(publishedAt), Date.now())} from {project}
            </p>
          </div>
        </li>
      ))}
    </ul>
  )
}
