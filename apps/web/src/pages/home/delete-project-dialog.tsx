import { useMutation } from '@tanstack/react-query'
import { ConfirmDialog } from '../../base/ui/confirm-dialog.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { deleteProject, type ProjectSummary } from './project-requests.ts'

export function DeleteProjectDialog({ project, onClose }: { project: ProjectSummary; onClose: () => void }) {
  const deletion = useMutation({
    mutationFn: () => deleteProject(project.id),
    onSuccess() {
      toast.success(`Deleted ${project.name}`)
      onClose()
    },
  })
  const live = project.liveVersion === null ? '' : ' It is live, and its URLs will stop answering.'
  return (
    <ConfirmDialog
      title={`Delete ${project.name}?`}
      description={`Its agents, conversations and runs are deleted with it.${live} This cannot be undone.`}
      confirmLabel="Delete project"
      mutation={deletion}
      onConfirm={deletion.mutate}
      onOpenChange={onClose}
    />
  )
}
