import { type Behaviour, type Owner, own, type Project } from '@baton/spec'
import { useShallow } from 'zustand/shallow'
import { useDocument } from '../../../document/document-store.ts'
import { problemsIn } from '../../problems/problem-index.ts'

const behaviourAt = (project: Project, { section, name }: Owner) =>
  own<object>(project[section], name) as Behaviour | undefined

export function useTool(owner: Owner, name: string) {
  const path = `${owner.section}.${owner.name}.tools.${name}`
  const tool = useDocument((project) => own(behaviourAt(project, owner)?.tools, name))
  const runsBefore = useDocument((project) => behaviourAt(project, owner)?.before?.some((step) => step.tool === name))
  const problems = useDocument(useShallow((project) => problemsIn(project, path)))
  return { path, tool, runsBefore, problems }
}
