import { create } from 'zustand'
import { preference } from '../../base/ui/preference.ts'
import { getDocument, useDocumentStore } from '../../editor/document/document-store.ts'
import { foldedBranches } from './graph/fold.ts'
import { plainCardId } from './graph/graph.ts'
import { overviewGraph } from './graph/overview-graph.ts'

/** The agents whose branches are folded, by project. It is this browser's view, and no part of the document. */
export const useFoldStore = create<Record<string, string[]>>(() => ({}))

const stored = (projectId: string) => preference(`folded.${projectId}`)

export function foldedAgents(): string[] {
  const { projectId, document, renames } = useDocumentStore.getState()
  const names = useFoldStore.getState()[projectId] ?? stored(projectId).read()?.split(' ') ?? []
  return names.filter(Boolean).map((name) => renames.follow('agents', document.agents, name))
}

export function setFolded(agent: string, isFolded: boolean): void {
  const { projectId } = useDocumentStore.getState()
  const names = [...foldedAgents().filter((name) => name !== agent), ...(isFolded ? [agent] : [])]
  stored(projectId).write(names.join(' '))
  useFoldStore.setState({ [projectId]: names })
}

const idOf = (agent: string) => plainCardId('agents', agent)

/** Unfolds the branches that hide an agent, from the outside in. */
export function unfoldTo(agent: string): void {
  const folded = foldedAgents()
  if (folded.length === 0) return
  const branches = foldedBranches(overviewGraph(getDocument()), new Set(folded.map(idOf)))
  const hider = folded.find((name) => branches.get(idOf(name))?.includes(idOf(agent)))
  if (!hider) return
  setFolded(hider, false)
  unfoldTo(agent)
}
