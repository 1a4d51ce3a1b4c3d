import { runLimits } from '@baton/spec'
import { CircleAlert } from 'lucide-react'
import { useRef, useState } from 'react'
import { useDocument, useProblems } from '../../document/document-store.ts'
import { Button } from '../../ui/button.tsx'
import { Popover } from '../../ui/popover.tsx'
import { countOf } from '../builder/count-of.ts'
import { ProblemList } from './problem-list.tsx'

export function ProblemsButton() {
  const problems = useProblems()
  const modelCalls = useDocument((project) => runLimits(project).modelCalls)
  if (problems.length > 0) return <ProblemsPopover />
  return (
    <p className="truncate rounded-md bg-canvas px-1 text-sm text-subtle">
      No problems · at most {countOf(modelCalls, 'model call')} a run
    </p>
  )
}

function ProblemsPopover() {
  const problems = useProblems()
  const [open, setOpen] = useState(false)
  const followed = useRef(false)
  return (
    <Popover
      label="Problems"
      open={open}
      onOpenChange={setOpen}
      onCloseAutoFocus={(event) => {
        // The focus is on its way to the problem's field.
        if (followed.current) event.preventDefault()
        followed.current = false
      }}
      className="max-h-96 w-104 p-1"
      trigger={
        <Button size="sm" className="border-danger-line bg-danger-soft text-danger hover:bg-danger-soft">
          <CircleAlert />
          {countOf(problems.length, 'problem')}
        </Button>
      }
    >
      <ProblemList
        problems={problems}
        onFollow={() => {
          followed.current = true
          setOpen(false)
        }}
      />
    </Popover>
  )
}
