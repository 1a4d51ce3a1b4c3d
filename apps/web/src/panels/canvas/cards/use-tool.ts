import { type Behaviour, type Owner, own, type Project, toolTitle } from '@baton/spec'
import { useDocument } from '../../../editor/document/document-store.ts'
import { useProblemsIn } from '../../../editor/problems/problems-store.ts'

const behaviourAt = (project: Project, { section, name }: Owner) =>
  own<object>(project[section], name) as Behaviour | undefined

export function useTool(owner: Owner, name: string) {
  const path = `${owner.section}.${owner.name}.tools.${name}`
  const tool = useDocument((project) => own(behaviourAt(project, owner)?.tools, name))
  const runsBefore = useDocument((project) => behaviourAt(project, owner)?.before?.some((step) => step.tool === name))
  const title = useDocument((project) => toolTitle(project, name, tool))
  const problems = useProblemsIn(path)
  return { path, tool, title, runsBefore, problems }
}
