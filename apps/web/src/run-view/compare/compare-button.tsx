import { lazyRouteComponent } from '@tanstack/react-router'
import { Columns2 } from 'lucide-react'
import { Suspense } from 'react'
import { Button } from '../../base/ui/button.tsx'
import { useMergeSearch, useSearchValue } from '../../editor/view/builder-view.ts'

const CompareDialog = lazyRouteComponent(() => import('./compare-dialog.tsx'), 'CompareDialog')

export function CompareButton({ forkId, originalId }: { forkId: string; originalId: string }) {
  const mergeSearch = useMergeSearch()
  const isOpen = useSearchValue('compare') === forkId
  return (
    <>
      <Button
        size="sm"
        title="This run is a fork. See it beside its original."
        onClick={() => mergeSearch({ compare: forkId })}
      >
        <Columns2 /> Compare
      </Button>
      <Suspense>{isOpen && <CompareDialog forkId={forkId} originalId={originalId} />}</Suspense>
    </>
  )
}
