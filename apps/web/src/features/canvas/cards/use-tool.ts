import { type Behaviour, type Owner, own, type Project } from '@baton/spec'
import { useShallow } from 'zustand/shallow'
import { useDocument } from '../../../document/document-store.ts'
import { problemsIn } from '../../problems/problem-index.ts'

function toolAt(project: Project, { section, name: owner }: Owner, name: string) {
  const holder = own<object>(project[section], owner) as Behaviour | undefined
  return own(holder?.tools, name)
}

export function useTool(owner: Owner, name: string) {
  const path = `${owner.section}.${owner.name}.tools.${name}`
  const tool = useDocument((project) => toolAt(project, owner, name))
  const problems = useDocument(useShallow((project) => problemsIn(project, path)))
  return { path, tool, problems }
}
