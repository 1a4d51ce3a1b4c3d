import type { Project } from '@baton/spec'
import { Button } from '../../base/ui/button.tsx'
import { Dialog, DialogBody, DialogFooter } from '../../base/ui/dialog.tsx'
import { editDocument, useDocument, useIsReadOnly } from '../../editor/document/document-store.ts'
import { useProblems } from '../../editor/problems/problems-store.ts'
import { ModelFold } from '../../fields/agent/model-fold.tsx'
import { at, bind } from '../../fields/form/binding.ts'

export function JudgeDialog({ onClose }: { onClose(): void }) {
  const project = useDocument((document) => document)
  const form = { project, problems: useProblems(), edit: editDocument, focusRequest: 'judge.model' }
  return (
    <Dialog
      title="Model for Judging"
      description="It grades the replies in this project's tests, and plays their simulated customers. Choose a strong one and keep it, so that results stay comparable when the team's models change."
      onOpenChange={onClose}
    >
      <DialogBody>
        <fieldset role="none" disabled={useIsReadOnly()} className="contents">
          <ModelFold model={at(at(bind<Project>(form, []), 'judge'), 'model')} />
        </fieldset>
      </DialogBody>
      <DialogFooter>
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      </DialogFooter>
    </Dialog>
  )
}
