import { useState } from 'react'
import { ConfirmDialog } from '../../base/ui/confirm-dialog.tsx'
import { Dialog } from '../../base/ui/dialog.tsx'
import { closeDialog } from '../../editor/view/dialog-store.ts'
import { focusControl } from '../form/focus-field.ts'
import { type Flow, FlowContext, type Step } from './flow.ts'

function focusStep(element: HTMLElement | null): void {
  // A moment later, so that the dialog's focus trap has started and the previous step is gone.
  queueMicrotask(() => focusControl(element))
}

/** One dialog that leads through steps, from `first`. */
export function FlowDialog({ first }: { first: Step }) {
  const [steps, setSteps] = useState([first])
  const [kept, setKept] = useState<Flow['kept']>({})
  const [isDiscarding, setDiscarding] = useState(false)
  const step = steps.at(-1) ?? first

  const flow: Flow = {
    step,
    go: (next) => setSteps([...steps, next]),
    back: steps.length > 1 ? () => setSteps(steps.slice(0, -1)) : undefined,
    finish(prefix, next) {
      if (!next) return closeDialog()
      setSteps([...steps.filter(({ id }) => !id.startsWith(prefix)), next])
      setKept((all) => Object.fromEntries(Object.entries(all).filter(([key]) => !key.startsWith(prefix))))
    },
    kept,
    keep: (key, value) => setKept((all) => ({ ...all, [key]: value })),
  }

  return (
    <Dialog
      title={step.title}
      description={step.description}
      size={step.size}
      // Escape is also the key that dismisses a list of suggestions, and is easily pressed once too often.
      onOpenChange={() => (Object.keys(kept).length > 0 ? setDiscarding(true) : closeDialog())}
    >
      <div key={step.id} ref={focusStep} className="flex min-h-0 flex-col">
        <FlowContext value={flow}>{step.content}</FlowContext>
      </div>
      <ConfirmDialog
        open={isDiscarding}
        onOpenChange={setDiscarding}
        title="Discard what you entered?"
        description="It has not been added to the project yet."
        confirmLabel="Discard"
        onConfirm={closeDialog}
      />
    </Dialog>
  )
}
