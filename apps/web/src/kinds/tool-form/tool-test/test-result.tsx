import type { ToolSpan } from '@baton/spec'
import { formatDuration } from '../../../base/format/run-figures.ts'
import { Callout } from '../../../base/ui/callout.tsx'
import { CallResult } from '../../../run-view/trace/details/call-result.tsx'

export function TestResult({ span }: { span: ToolSpan }) {
  const { error, startedAt, endedAt } = span
  return (
    <div className="flex flex-col gap-2">
      {error && <Callout tone="danger">{error.message}</Callout>}
      {!endedAt && <Callout tone="warning">A call below this one needs approval. Try it in Agent Chat.</Callout>}
      {endedAt && !error && (
        <Callout tone="success">It answered in {formatDuration(Date.parse(endedAt) - Date.parse(startedAt))}.</Callout>
      )}
      <div className="flex max-h-96 flex-col gap-2 overflow-y-auto rounded-md border bg-surface px-2.5 pb-2 empty:hidden">
        <CallResult span={span} />
      </div>
    </div>
  )
}
