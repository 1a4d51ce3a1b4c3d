import { useNavigate } from '@tanstack/react-router'
import { Button } from '../../base/ui/button.tsx'
import { openDialog } from '../../editor/view/dialog-store.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { closeProjectDialog } from './project-dialogs.ts'

/** Leads from a dialog of the header, on any of the project's pages, to Add Trigger. */
export function AddTriggerLink() {
  const navigate = useNavigate({ from: '/projects/$name' })
  async function add(): Promise<void> {
    closeProjectDialog()
    await navigate({ to: '/projects/$name', search: true })
    openDialog({ type: 'add-trigger' })
  }
  return (
    <ForBuilders>
      <Button variant="link" size="sm" className="text-inherit underline" onClick={add}>
        Add a chat page or another trigger
      </Button>
    </ForBuilders>
  )
}
