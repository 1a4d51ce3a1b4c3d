import { checkNeeds, checkProject, diagnose, diagnoseRuns, isUnmetNeed } from '@baton/spec'
import { useQuery } from '@tanstack/react-query'
import { useDeferredValue, useEffect, useLayoutEffect } from 'react'
import { trpc } from '../../base/api/trpc.ts'
import { getDocument, useDocument, useDocumentStore, useProjectId } from '../../editor/document/document-store.ts'
import { useProjectStatus } from '../../editor/document/open-project.ts'
import { setFindings } from '../../editor/problems/findings-store.ts'
import { setProblems, useProblemsStore } from '../../editor/problems/problems-store.ts'
import { refreshFiles } from '../../kinds/knowledge/use-knowledge-status.ts'

const REFRESH_MS = 10_000

/** Keeps the problems in step with every edit. A keystroke is drawn before the doctor examines the document again. */
export function LiveChecks() {
  const projectId = useProjectId()
  const { data: supplies } = useQuery(trpc.grants.supplies.queryOptions({ projectId }, { refetchInterval: REFRESH_MS }))
  useLayoutEffect(() => {
    function check(): void {
      const document = getDocument()
      // Until the server has answered, what it found when the page opened still holds.
      const unmet = supplies ? checkNeeds(document, supplies) : useProblemsStore.getState().all.filter(isUnmetNeed)
      setProblems([...checkProject(document), ...unmet])
    }
    check()
    return useDocumentStore.subscribe(check)
  }, [supplies])

  // The server looks only for the files of the stored draft.
  useEffect(() => {
    let { knowledge } = getDocument()
    return useProjectStatus.subscribe(({ status }) => {
      if (status !== 'saved' || knowledge === getDocument().knowledge) return
      knowledge = getDocument().knowledge
      void refreshFiles()
    })
  }, [])

  const project = useDeferredValue(useDocument((document) => document))
  const { data: symptoms, isPending } = useQuery(
    trpc.doctor.symptoms.queryOptions({ projectId }, { refetchInterval: REFRESH_MS }),
  )
  useEffect(() => {
    if (!isPending) setFindings(project, [...diagnoseRuns(project, symptoms ?? []), ...diagnose(project)])
  }, [project, symptoms, isPending])
  return null
}
