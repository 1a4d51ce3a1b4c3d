import { type Project, uniqueName } from '@baton/spec'
import { useNavigate } from '@tanstack/react-router'
import { refreshSession } from '../../base/api/refresh-session.ts'
import { queryClient, type RouterOutputs, trpc, trpcClient } from '../../base/api/trpc.ts'

export type ProjectSummary = RouterOutputs['projects']['list'][number]

const refresh = () => queryClient.invalidateQueries(trpc.projects.list.queryFilter())

export async function createProject(document: Project): Promise<void> {
  await trpcClient.projects.create.mutate({ document })
  await Promise.all([refresh(), refreshSession()])
}

export async function renameProject(id: string, name: string): Promise<void> {
  await trpcClient.projects.rename.mutate({ id, name })
  await refresh()
}

export async function deleteProject(id: string): Promise<void> {
  await trpcClient.projects.delete.mutate({ id })
  await refresh()
}

export async function fetchDraft(name: string): Promise<Project> {
  return (await trpcClient.projects.get.query({ name })).document
}

/** `name`, numbered if the list on screen already has it. The server has the last word. */
export function freeProjectName(name: string): string {
  const projects = queryClient.getQueryData(trpc.projects.list.queryKey()) ?? []
  return uniqueName(
    name,
    projects.map((project) => project.name),
  )
}

export function useCreateAndOpen(): (document: Project) => Promise<void> {
  const navigate = useNavigate()
  return async (document) => {
    await createProject(document)
    await navigate({ to: '/projects/$name', params: { name: document.name } })
  }
}
