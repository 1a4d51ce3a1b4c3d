import { Button } from '../../base/ui/button.tsx'
import { Dialog, DialogBody, DialogFooter } from '../../base/ui/dialog.tsx'
import { NameDialog } from './name-dialog.tsx'
import { ProblemList } from './problem-list.tsx'
import { freeProjectName, useCreateAndOpen } from './project-requests.ts'
import type { HeldImport } from './use-import.ts'

interface ImportDialogProps {
  held: HeldImport
  onChooseFile: () => void
  onClose: () => void
}

export function ImportDialog({
  held: { fileName, project, problems, nameTaken },
  onChooseFile,
  onClose,
}: ImportDialogProps) {
  const createAndOpen = useCreateAndOpen()

  if (!project) {
    return (
      <Dialog
        title={`${fileName} could not be imported`}
        description="Your projects are unchanged."
        onOpenChange={onClose}
      >
        <DialogBody>
          <ProblemList problems={problems} />
        </DialogBody>
        <DialogFooter>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" onClick={onChooseFile}>
            Choose a file
          </Button>
        </DialogFooter>
      </Dialog>
    )
  }

  return (
    <NameDialog
      title={`Import ${fileName}`}
      description={
        nameTaken
          ? `You already have a project named ${project.name}. Give this one another name.`
          : 'This project has problems. You can import it as it is and fix them in the builder.'
      }
      size={nameTaken ? 'sm' : 'md'}
      initialName={freeProjectName(project.name)}
      submitLabel="Import project"
      onSubmit={(name) => createAndOpen({ ...project, name })}
      onClose={onClose}
    >
      {problems.length > 0 && <ProblemList problems={problems} />}
    </NameDialog>
  )
}
