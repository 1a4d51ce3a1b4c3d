import { type Change, diffProjects, own, type Project } from '@baton/spec'
import { create } from 'zustand'
import { useDocument } from '../../document/document-store.ts'
import { useProjectStatus } from '../../document/open-project.ts'

export const useShowsChanges = create(() => false)

type Marks = Map<string, Change['type']>

/** By draft, for the live version that it was last compared with. */
const compared = new WeakMap<Project, { live: Project; marks: Marks }>()

/** Each entry that differs from the live version, by `section.name`. */
function marksOf(live: Project, draft: Project): Marks {
  const known = compared.get(draft)
  if (known?.live === live) return known.marks
  const marks: Marks = new Map()
  for (const { key: section, parts } of diffProjects(live, draft)) {
    for (const { key, type } of parts) marks.set(`${section}.${key}`, type)
  }
  compared.set(draft, { live, marks })
  return marks
}

/** How an agent differs from the live version, while the canvas shows that. An instance changes with its definition. */
export function useAgentChange(name: string): Change['type'] | undefined {
  const isShown = useShowsChanges()
  const live = useProjectStatus((state) => (isShown ? state.live?.document : undefined))
  return useDocument((draft) => {
    if (!live) return undefined
    const marks = marksOf(live, draft)
    const agent = own(draft.agents, name)
    const follows = agent?.kind === 'instance' && marks.has(`definitions.${agent.definition}`)
    return marks.get(`agents.${name}`) ?? (follows ? 'changed' : undefined)
  })
}
