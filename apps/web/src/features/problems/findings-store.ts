import {
  diagnose,
  diagnoseRuns,
  type Finding,
  isDismissed,
  ownerOf,
  type Project,
  type Symptom,
  sameData,
} from '@baton/spec'
import { useQuery } from '@tanstack/react-query'
import { useDeferredValue, useEffect } from 'react'
import { create } from 'zustand'
import { useShallow } from 'zustand/shallow'
import { trpc } from '../../api/trpc.ts'
import { useDocument, useProjectId } from '../../document/document-store.ts'
import { indexOf } from './problem-index.ts'

const REFRESH_MS = 10_000

interface Findings {
  open: Finding[]
  dismissed: Finding[]
  index: Map<string, Finding[]>
}

const NONE: Findings = { open: [], dismissed: [], index: new Map() }

export const useFindings = create<Findings>(() => NONE)

export const findingKey = ({ code, path, message }: Finding): string => `${code} ${path} ${message}`

/** A finding that has not changed stays the same object, so that an edit renders no card that only shows it. */
function examine(project: Project, symptoms: Symptom[]): void {
  const last = useFindings.getState()
  const known = new Map([...last.open, ...last.dismissed].map((finding) => [findingKey(finding), finding]))
  const all = [...diagnoseRuns(project, symptoms), ...diagnose(project)].map((finding) => {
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

/** Keeps the findings current while it is mounted. A keystroke is drawn before the document is examined again. */
export function Doctor() {
  const project = useDeferredValue(useDocument((document) => document))
  const projectId = useProjectId()
  const { data: symptoms } = useQuery(trpc.doctor.symptoms.queryOptions({ projectId }, { refetchInterval: REFRESH_MS }))
  useEffect(() => examine(project, symptoms ?? []), [project, symptoms])
  useEffect(() => () => useFindings.setState(NONE), [])
  return null
}

/** The findings anywhere in these agents, definitions, triggers or tools. Cheap enough for every card to ask. */
export const useFindingsIn = (...paths: string[]): Finding[] =>
  useFindings(useShallow(({ index }) => [...new Set(paths)].flatMap((path) => index.get(path) ?? [])))

/** An instance's include those of its definition. */
export function useAgentFindings(agent: string): Finding[] {
  const owner = useDocument(useShallow((project) => ownerOf(project, agent)))
  return useFindingsIn(`agents.${agent}`, `${owner.section}.${owner.name}`)
}

/** The findings about exactly these fields. */
export const useFindingsAt = (...paths: string[]): Finding[] =>
  useFindingsIn(...paths.map((path) => path.split('.', 2).join('.'))).filter(({ path }) => paths.includes(path))
