import { describeFailedItems, type FailedItems } from '@baton/spec'
import { countOf } from '../../base/format/count-of.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'

/** Stands below an answer that lacks some items. */
export function FailedItemsNotice({ failed, onRetry }: { failed: FailedItems | undefined; onRetry?: () => void }) {
  if (!failed) return null
  return (
    <Callout tone="warning">
      <p>{describeFailedItems(failed)}</p>
      {onRetry && (
        <Button size="sm" className="mt-2 mb-0.5" onClick={onRetry}>
          Retry {countOf(failed.count, 'failed item')}
        </Button>
      )}
    </Callout>
  )
}
