import { FORMAT, type Project } from '@baton/spec'
import { usePrefetchQuery, useQuery } from '@tanstack/react-query'
import { Plus } from 'lucide-react'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { useHasRole } from '../../base/api/session.ts'
import { queryClient, trpc } from '../../base/api/trpc.ts'
import { Button } from '../../base/ui/button.tsx'
import { Card } from '../../base/ui/card.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { Page } from '../frame/page.tsx'
import { ModelSetup } from '../settings/model-setup.tsx'
import { ImportButton } from './import-button.tsx'
import { NameDialog } from './name-dialog.tsx'
import { ProjectList } from './project-list.tsx'
import { freeProjectName, useCreateAndOpen } from './project-requests.ts'
import { Templates, templatesQuery } from './templates.tsx'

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

/** A newcomer finds the templates first, and everybody else their projects. */
export function HomePage() {
  const [creating, setCreating] = useState<{ template?: Project }>()
  const builds = useHasRole('builder')
  const { data: projects, error } = useQuery(trpc.projects.list.queryOptions())
  usePrefetchQuery(templatesQuery)
  const isNewcomer = builds && projects?.length === 0
  const templates = <Templates onPick={(template) => setCreating({ template })} onRetry={retryAll} />
  return (
    <Page title="Projects" isWide>
      <div className="flex flex-col gap-4">
        <div className="flex flex-wrap items-center gap-2">
          <div className="me-auto">
            <h1 className="font-semibold text-xl tracking-tight">
              {isNewcomer ? 'Build your first team of agents' : 'Projects'}
            </h1>
            {isNewcomer && <p className="text-muted">Pick a template, try it in a chat, and make it your own.</p>}
          </div>
          {builds && (
            <div className="flex gap-2">
              <ImportButton />
              <Button variant="primary" onClick={() => setCreating({})}>
                <Plus />
                New project
              </Button>
            </div>
          )}
        </div>
        {isNewcomer ? (
          templates
        ) : (
          <Card>
            {projects && <ProjectList projects={projects} />}
            {!projects && !error && <SkeletonRows label="Loading projects" />}
            {!projects && error && (
              <ErrorState title="Your projects could not be loaded" message={errorMessage(error)} onRetry={retryAll} />
            )}
          </Card>
        )}
        {projects && <ModelSetup />}
      </div>
      {builds && !!projects?.length && (
        <section aria-labelledby="templates" className="flex flex-col gap-3">
          <h2 id="templates" className="font-semibold text-lg">
            Start from a template
          </h2>
          {templates}
        </section>
      )}
      {creating && <NewProjectDialog template={creating.template} onClose={() => setCreating(undefined)} />}
    </Page>
  )
}
