import { Outlet, useParams } from '@tanstack/react-router'
import { errorCode, errorMessage } from '../../base/api/error-message.ts'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { Spinner } from '../../base/ui/spinner.tsx'
import { Checks } from '../../panels/problems/checks.tsx'
import { AppHeader } from '../frame/app-header.tsx'
import { NotFound } from '../frame/not-found.tsx'
import { Page } from '../frame/page.tsx'
import { ProjectHeader } from './project-header.tsx'
import { SaveNotices } from './save-notices.tsx'
import { useOpenProject } from './use-open-project.ts'
import { useRoom } from './use-room.ts'

function Loading({ name }: { name: string }) {
  return (
    <div className="flex h-full flex-col">
      <AppHeader left={<h1 className="truncate font-semibold">{name}</h1>} />
      <main className="flex min-h-0 flex-1">
        <div className="flex w-52 flex-col gap-3 border-e bg-sunken p-3 *:animate-pulse *:rounded-md *:bg-active">
          <div className="mb-2 h-8" />
          <div className="h-4 w-3/4" />
          <div className="h-4 w-1/2" />
          <div className="h-4 w-2/3" />
        </div>
        <div className="grid flex-1 place-items-center bg-canvas text-muted">
          <Spinner label={`Opening ${name}`} className="size-5" />
        </div>
        <div className="w-92 border-s" />
      </main>
    </div>
  )
}

function Room() {
  useRoom()
  return null
}

/** The frame of a project's pages. They are rendered only while its document is in the store. */
export function ProjectLayout() {
  const { name } = useParams({ from: '/projects/$name' })
  const opening = useOpenProject(name)
  if (opening.status === 'loading') return <Loading name={name} />
  if (opening.status === 'failed') {
    if (errorCode(opening.error) === 'project-not-found') {
      const title = `There is no project named "${name}"`
      return <NotFound what="Project" title={title} description="It may have been renamed or deleted." />
    }
    return (
      <Page title={name}>
        <h1 className="sr-only">{name}</h1>
        <ErrorState
          title={`"${name}" could not be opened`}
          message={errorMessage(opening.error)}
          onRetry={opening.retry}
          className="py-32"
        />
      </Page>
    )
  }
  return (
    <div className="flex h-full flex-col">
      <ProjectHeader name={name} />
      <SaveNotices />
      <Checks />
      <Room />
      <Outlet />
    </div>
  )
}
