import { checkProject, diagnose, diagnoseRuns } from '@baton/spec'
import { useQuery } from '@tanstack/react-query'
import { useDeferredValue, useEffect, useLayoutEffect } from 'react'
import { trpc } from '../../api/trpc.ts'
import { getDocument, useDocument, useDocumentStore, useProjectId } from '../../document/document-store.ts'
import { setFindings } from './findings-store.ts'
import { setProblems } from './problems-store.ts'

const REFRESH_MS = 10_000

/** Keeps the problems in step with every edit. A keystroke is drawn before the doctor examines the document again. */
export function LiveChecks() {
  useLayoutEffect(() => {
    const check = () => setProblems(checkProject(getDocument()))
    check()
    return useDocumentStore.subscribe(check)
  }, [])

  const project = useDeferredValue(useDocument((document) => document))
  const projectId = useProjectId()
  const { data: symptoms, isPending } = useQuery(
    trpc.doctor.symptoms.queryOptions({ projectId }, { refetchInterval: REFRESH_MS }),
  )
  useEffect(() => {
    if (!isPending) setFindings(project, [...diagnoseRuns(project, symptoms ?? []), ...diagnose(project)])
  }, [project, symptoms, isPending])
  return null
}
