import type { Link, Owner, Problem } from '@baton/spec'
import { useProblemsIn } from '../../../editor/problems/problems-store.ts'

/** The problems in a tool or a stage. */
export function useCallProblems(owner: Owner, { kind, name }: Pick<Link, 'kind' | 'name'>): Problem[] {
  const holder = `${owner.section}.${owner.name}`
  const place = `${holder}.${kind === 'stage' ? `stages.${Number(name) - 1}` : `tools.${name}`}.`
  return useProblemsIn(holder).filter(({ path }) => `${path}.`.startsWith(place))
}
