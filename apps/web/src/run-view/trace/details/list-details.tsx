import { type AgentSpan, failedItemsOf, hasEnded } from '@baton/spec'
import { useState } from 'react'
import { Button } from '../../../base/ui/button.tsx'
import { ForBuilders } from '../../../editor/view/for-builders.tsx'
import { stageProgress, troubleIn } from '../../spans/call-groups.ts'
import type { DetailProps } from '../../spans/detail-props.ts'
import { GroupSetbacks } from '../../spans/group-setbacks.tsx'
import { spanWords } from '../../spans/span-title.ts'
import { DetailSection } from './detail-section.tsx'
import { RetryItemsButton } from './retry-items-button.tsx'

const PAGE_ITEMS = 100

type ListDetailsProps = DetailProps<AgentSpan> & { onSelect: (spanId: string) => void }

/** A For each stage: how far it has come, and each item that failed. */
export function ListDetails({ runId, log: { state }, span, onSelect }: ListDetailsProps) {
  const [shown, setShown] = useState(PAGE_ITEMS)
  const { progress, setbacks } = stageProgress(state, span, troubleIn(state))
  const failed = failedItemsOf(state, span)
  return (
    <>
      <p className="flex flex-wrap gap-x-2 text-muted text-sm tabular-nums">
        {progress} <GroupSetbacks setbacks={setbacks} />
      </p>
      {failed.length > 0 && hasEnded(state.status) && (
        <ForBuilders>
          <RetryItemsButton runId={runId} />
        </ForBuilders>
      )}
      {failed.length > 0 && (
        <ul aria-label="Failed items" className="-mx-1.5 text-sm">
          {failed.slice(0, shown).map((item) => (
            <li key={item.id}>
              <button
                type="button"
                className="flex w-full flex-col rounded-md px-1.5 py-1 text-start hover:bg-hover"
                onClick={() => onSelect(item.id)}
              >
                <bdi className="max-w-full truncate">{spanWords(item)}</bdi>{' '}
                <span className="wrap-anywhere line-clamp-2 text-danger">{item.error?.message}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
      {failed.length > shown && (
        <Button size="sm" className="self-start" onClick={() => setShown(shown + PAGE_ITEMS)}>
          Show more
        </Button>
      )}
      <DetailSection title="For each" value={span.forEach?.expression} />
      {span.task && <DetailSection title="Task of each item" value={span.task} />}
      {span.output !== undefined && <DetailSection title="Answers" value={span.output} />}
    </>
  )
}
