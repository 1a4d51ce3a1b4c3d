import { FORMAT, type Project } from '@baton/spec'
import { NameDialog } from './name-dialog.tsx'
import { freeProjectName } from './project-requests.ts'
import { useCreateAndOpen } from './use-create-and-open.ts'

/** Without a template the project starts empty. */
export function NewProjectDialog({ template, onClose }: { template?: Project; onClose: () => void }) {
  const createAndOpen = useCreateAndOpen()
  return (
    <NameDialog
      title={template ? 'New project from a template' : 'New project'}
      description={template?.description}
      initialName={template && freeProjectName(template.name)}
      submitLabel="Create project"
      onSubmit={(name) => createAndOpen({ format: FORMAT, ...template, name })}
      onClose={onClose}
    />
  )
}
