import { FORMAT, type Project } from '@baton/spec'
import { Plus } from 'lucide-react'
import { useState } from 'react'
import { useHasRole } from '../../base/api/session.ts'
import { queryClient } from '../../base/api/trpc.ts'
import { Button } from '../../base/ui/button.tsx'
import { Card } from '../../base/ui/card.tsx'
import { Page } from '../frame/page.tsx'
import { ModelSetup } from '../settings/model-setup.tsx'
import { ImportButton } from './import-button.tsx'
import { NameDialog } from './name-dialog.tsx'
import { ProjectList } from './project-list.tsx'
import { freeProjectName, useCreateAndOpen } from './project-requests.ts'
import { Templates } from './templates.tsx'

/** What failed for one part of the page has usually failed for all of it. */
const retryAll = () => queryClient.refetchQueries({ type: 'active' })

/** Without a template the project starts empty. */
function NewProjectDialog({ template, onClose }: { template?: Project; onClose: () => void }) {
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

export function HomePage() {
  const [creating, setCreating] = useState<{ template?: Project }>()
  const builds = useHasRole('builder')
  return (
    <Page title="Projects">
      <div className="flex flex-col gap-4">
        <div className="flex items-center gap-2">
          <h1 className="me-auto font-semibold text-xl tracking-tight">Projects</h1>
          {builds && (
            <>
              <ImportButton />
              <Button variant="primary" onClick={() => setCreating({})}>
                <Plus />
                New project
              </Button>
            </>
          )}
        </div>
        <ModelSetup />
        <Card>
          <ProjectList onRetry={retryAll} />
        </Card>
      </div>
      {builds && <Templates onPick={(template) => setCreating({ template })} onRetry={retryAll} />}
      {creating && <NewProjectDialog template={creating.template} onClose={() => setCreating(undefined)} />}
    </Page>
  )
}
