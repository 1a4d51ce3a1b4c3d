import type { RunState, ToolReport } from '@baton/spec'
import { FileText, Globe } from 'lucide-react'
import { PlainText } from '../../base/text/plain-text.tsx'
import { SourceLink } from '../../base/text/source-link.tsx'
import { Popover } from '../../base/ui/popover.tsx'

type Source = NonNullable<ToolReport['sources']>[number]

/** What the run's tools read, at any depth, by address or title. A passage that came twice counts once. */
function sourcesOf(state: RunState): Map<string, Source[]> {
  const bySource = new Map<string, Source[]>()
  for (const span of state.spans.values()) {
    for (const source of (span.kind === 'tool' && span.report?.sources) || []) {
      const key = source.url ?? source.title
      const passages = bySource.get(key) ?? []
      if (!passages.some(({ text }) => text === source.text)) bySource.set(key, [...passages, source])
    }
  }
  return bySource
}

export function ReplySources({ state }: { state: RunState }) {
  const sources = [...sourcesOf(state)]
  if (sources.length === 0) return null
  return (
    <ul aria-label="Sources" className="flex flex-wrap gap-1.5">
      {sources.map(([key, passages]) => {
        const { title = key, url } = passages[0] ?? {}
        const Icon = url ? Globe : FileText
        return (
          <li key={key} className="min-w-0 max-w-full">
            <Popover
              label={title}
              side="top"
              className="flex max-h-96 w-96 flex-col gap-3 overflow-y-auto"
              trigger={
                <button
                  type="button"
                  className="flex h-6 max-w-full items-center gap-1 rounded-md border px-1.5 text-muted text-sm hover:bg-hover"
                >
                  <Icon aria-hidden className="size-3.5 shrink-0" />
                  <span className="truncate">{title}</span>
                </button>
              }
            >
              {url && (
                <p className="wrap-anywhere text-sm">
                  <SourceLink url={url} className="text-accent">
                    {url}
                  </SourceLink>
                </p>
              )}
              {passages.map(({ location, text }) => (
                <div key={text}>
                  <p className="wrap-anywhere font-medium text-muted text-sm">{location ?? title}</p>
                  <PlainText text={text} />
                </div>
              ))}
            </Popover>
          </li>
        )
      })}
    </ul>
  )
}
