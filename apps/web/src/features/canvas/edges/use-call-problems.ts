import type { Link, Owner, Problem } from '@baton/spec'
import { useShallow } from 'zustand/shallow'
import { useDocument } from '../../../document/document-store.ts'
import { problemsIn } from '../../problems/problem-index.ts'

/** The problems in a tool or a stage. */
export function useCallProblems(owner: Owner, { kind, name }: Pick<Link, 'kind' | 'name'>): Problem[] {
  const holder = `${owner.section}.${owner.name}`
  const place = `${holder}.${kind === 'stage' ? `stages.${Number(name) - 1}` : `tools.${name}`}.`
  return useDocument(
    useShallow((project) => problemsIn(project, holder).filter(({ path }) => `${path}.`.startsWith(place))),
  )
}
