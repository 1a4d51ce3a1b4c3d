import { GitFork } from 'lucide-react'
import { useState } from 'react'
import { Button } from '../../base/ui/button.tsx'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import type { DetailProps } from '../spans/detail-props.ts'
import { ForkDialog } from './fork-dialog.tsx'

export function ForkButton({ runId, log, span }: DetailProps) {
  const [open, setOpen] = useState(false)
  return (
    <>
      <ForBuilders>
        <Button size="sm" onClick={() => setOpen(true)}>
          <GitFork /> Fork from here
        </Button>
      </ForBuilders>
      {open && <ForkDialog runId={runId} state={log.state} span={span} onClose={() => setOpen(false)} />}
    </>
  )
}
