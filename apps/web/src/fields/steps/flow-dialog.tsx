import { BatonError, type Project } from '@baton/spec'
import { produce } from 'immer'
import { useMemo, useState } from 'react'
import { ConfirmDialog } from '../../base/ui/confirm-dialog.tsx'
import { Dialog } from '../../base/ui/dialog.tsx'
import { editDocument, getDocument, useDocument } from '../../editor/document/document-store.ts'
import { closeDialog } from '../../editor/view/dialog-store.ts'
import { focusControl } from '../form/focus-field.ts'
import { type Flow, FlowContext, type Recipe, type Step } from './flow.ts'

function focusStep(element: HTMLElement | null): void {
  // A moment later, so that the dialog's focus trap has started and the previous step is gone.
  queueMicrotask(() => focusControl(element))
}

/** Each gets a draft of its own, since immer does not draft what an earlier one added. */
const withMade = (project: Project, recipes: Recipe[]): Project =>
  recipes.reduce((made, recipe) => produce(made, (draft) => void recipe(draft)), project)

function preview(document: Project, recipes: Recipe[]): Project {
  try {
    return withMade(document, recipes)
  } catch (error) {
    // Somebody else has taken a name meanwhile. The last step says so when it is submitted.
    if (error instanceof BatonError) return document
    throw error
  }
}

/** A step, and what the one before it made on the way there. */
interface Visit {
  step: Step
  made?: Recipe
}

/** One dialog that leads through steps, from `first`. */
export function FlowDialog({ first }: { first: Step }) {
  const [visits, setVisits] = useState<Visit[]>([{ step: first }])
  const [aside, setAside] = useState<Recipe[]>([])
  const [kept, setKept] = useState<Flow['kept']>({})
  const [isDiscarding, setDiscarding] = useState(false)
  const step = visits.at(-1)?.step ?? first
  const document = useDocument((project) => project)
  const made = useMemo(() => [...visits.flatMap((visit) => visit.made ?? []), ...aside], [aside, visits])
  const project = useMemo(() => preview(document, made), [document, made])

  const flow: Flow = {
    step,
    project,
    go: (next) => setVisits([...visits, { step: next }]),
    back: visits.length > 1 ? () => setVisits(visits.slice(0, -1)) : undefined,
    make(label, recipe, next) {
      if (!next) return flow.commit(label, recipe)
      // A refusal is thrown here, at the step that can mend it.
      withMade(project, [recipe])
      setVisits([...visits, { step: next, made: recipe }])
    },
    makeAside: (recipe) => setAside([...aside, recipe]),
    commit(label, recipe, next) {
      editDocument(label, (draft) => Object.assign(draft, withMade(getDocument(), [...made, recipe])))
      if (!next) return closeDialog()
      setVisits([{ step: next }])
      setAside([])
      setKept({})
    },
    kept,
    keep: (key, value) => setKept((all) => ({ ...all, [key]: value })),
  }

  return (
    <Dialog
      title={step.title}
      description={typeof step.description === 'function' ? step.description(project) : step.description}
      size={step.size}
      // Escape is also the key that dismisses a list of suggestions, and is easily pressed once too often.
      onOpenChange={() => (Object.keys(kept).length + made.length > 0 ? setDiscarding(true) : closeDialog())}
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
