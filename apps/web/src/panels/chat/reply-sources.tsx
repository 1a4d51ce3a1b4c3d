import type { RunState, ToolReport } from '@baton/spec'
import { FileText } from 'lucide-react'
import { PlainText } from '../../base/text/plain-text.tsx'
import { Popover } from '../../base/ui/popover.tsx'

type Source = NonNullable<ToolReport['sources']>[number]

/** What the run's tools read, at any depth, by title. A passage that came twice counts once. */
function sourcesOf(state: RunState): Map<string, Source[]> {
  const byTitle = new Map<string, Source[]>()
  for (const span of state.spans.values()) {
    for (const source of (span.kind === 'tool' && span.report?.sources) || []) {
      const passages = byTitle.get(source.title) ?? []
      if (!passages.some(({ text }) => text === source.text)) byTitle.set(source.title, [...passages, source])
    }
  }
  return byTitle
}

export function ReplySources({ state }: { state: RunState }) {
  const sources = [...sourcesOf(state)]
  if (sources.length === 0) return null
  return (
    <ul aria-label="Sources" className="flex flex-wrap gap-1.5">
      {sources.map(([title, passages]) => (
        <li key={title} className="min-w-0 max-w-full">
          <Popover
            label={title}
            side="top"
            className="flex max-h-96 w-96 flex-col gap-3 overflow-y-auto"
            trigger={
              <button
                type="button"
                className="flex h-6 max-w-full items-center gap-1 rounded-md border px-1.5 text-muted text-sm hover:bg-hover"
              >
                <FileText aria-hidden className="size-3.5 shrink-0" />
                <span className="truncate">{title}</span>
              </button>
            }
          >
            {passages.map(({ location, text }) => (
              <div key={text}>
                <p className="wrap-anywhere font-medium text-muted text-sm">{location ?? title}</p>
                <PlainText text={text} />
              </div>
            ))}
          </Popover>
        </li>
      ))}
    </ul>
  )
}
