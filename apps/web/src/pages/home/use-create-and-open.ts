import type { Project } from '@baton/spec'
import { useNavigate } from '@tanstack/react-router'
import { createProject } from './project-requests.ts'

export function useCreateAndOpen(): (document: Project) => Promise<void> {
  const navigate = useNavigate()
  return async (document) => {
    await createProject(document)
    await navigate({ to: '/projects/$name', params: { name: document.name } })
  }
}
