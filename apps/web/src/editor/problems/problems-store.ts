import { isUnmetNeed, type Problem, sameData, writeJson } from '@baton/spec'
import { create } from 'zustand'
import { useShallow } from 'zustand/shallow'
import { useAgentPaths } from '../document/agent-paths.ts'
import { getDocument } from '../document/document-store.ts'
import { indexOf, indexUnderTools } from './problem-index.ts'

interface Problems {
  /** False until the open project has been checked. */
  isKnown: boolean
  all: Problem[]
  index: Map<string, Problem[]>
}

export const useProblemsStore = create<Problems>(() => ({ isKnown: false, all: [], index: new Map() }))

/** A problem that has not changed stays the same object, so that an edit renders nothing that only shows it. */
export function setProblems(problems: Problem[]): void {
  const last = useProblemsStore.getState()
  // An unmet need is also shown on the tools that reach it, and those may have changed.
  if (last.isKnown && sameData(problems, last.all) && !problems.some(isUnmetNeed)) return
  const known = new Map(last.all.map((problem) => [writeJson(problem), problem]))
  const all = problems.map((problem) => known.get(writeJson(problem)) ?? problem)
  useProblemsStore.setState({
    isKnown: true,
    all: sameData(all, last.all) ? last.all : all,
    index: indexUnderTools(indexOf(all), getDocument()),
  })
}

export const useProblems = (): Problem[] => useProblemsStore(({ all }) => all)

/** The problems anywhere in these agents, definitions, triggers or tools. Cheap enough for every card to ask. */
export const useProblemsIn = (...paths: string[]): Problem[] =>
  useProblemsStore(useShallow(({ index }) => [...new Set(paths)].flatMap((path) => index.get(path) ?? [])))

/** An instance cannot run while its definition has a problem, so those count as its own. */
export const useAgentProblems = (agent: string): Problem[] => useProblemsIn(...useAgentPaths(agent))
