import { lazyRouteComponent } from '@tanstack/react-router'
import { Suspense, useState } from 'react'
import { Button, type ButtonProps } from '../../base/ui/button.tsx'
import { ForBuilders } from '../../editor/view/for-builders.tsx'

const SaveTestDialog = lazyRouteComponent(() => import('./save-test-dialog.tsx'), 'SaveTestDialog')

/** Turns the conversation up to a run that has ended into a test of the open project. */
export function SaveAsTestButton({
  runId,
  ...look
}: { runId: string } & Pick<ButtonProps, 'variant' | 'size' | 'className'>) {
  const [open, setOpen] = useState(false)
  return (
    <>
      <ForBuilders>
        <Button size="sm" {...look} onClick={() => setOpen(true)}>
          Save as test
        </Button>
      </ForBuilders>
      <Suspense>{open && <SaveTestDialog runId={runId} onClose={() => setOpen(false)} />}</Suspense>
    </>
  )
}
