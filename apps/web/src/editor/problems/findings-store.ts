import { type Finding, isDismissed, type Project, sameData } from '@baton/spec'
import { create } from 'zustand'
import { useShallow } from 'zustand/shallow'
import { useAgentPaths } from '../document/agent-paths.ts'
import { indexOf } from './problem-index.ts'

interface Findings {
  open: Finding[]
  dismissed: Finding[]
  index: Map<string, Finding[]>
}

const NONE: Findings = { open: [], dismissed: [], index: new Map() }

export const useFindings = create<Findings>(() => NONE)

export const findingKey = ({ code, path, message }: Finding): string => `${code} ${path} ${message}`

/** A finding that has not changed stays the same object, so that an edit renders no card that only shows it. */
export function setFindings(project: Project, findings: Finding[]): void {
  const last = useFindings.getState()
  const known = new Map([...last.open, ...last.dismissed].map((finding) => [findingKey(finding), finding]))
  const all = findings.map((finding) => {
    const before = known.get(findingKey(finding))
    return before && sameData(before, finding) ? before : finding
  })
  const open = all.filter((finding) => !isDismissed(project, finding))
  useFindings.setState({
    open,
    dismissed: all.filter((finding) => isDismissed(project, finding)),
    index: indexOf(open),
  })
}

/** The findings anywhere in these agents, definitions, triggers or tools. Cheap enough for every card to ask. */
export const useFindingsIn = (...paths: string[]): Finding[] =>
  useFindings(useShallow(({ index }) => [...new Set(paths)].flatMap((path) => index.get(path) ?? [])))

/** An instance's include those of its definition. */
export const useAgentFindings = (agent: string): Finding[] => useFindingsIn(...useAgentPaths(agent))

/** The findings about exactly these fields. */
export const useFindingsAt = (...paths: string[]): Finding[] =>
  useFindingsIn(...paths.map((path) => path.split('.', 2).join('.'))).filter(({ path }) => paths.includes(path))
