import { useEffect } from 'react'
import { trpcClient } from '../../base/api/trpc.ts'
import { onDemand, useIsInUse } from '../../base/browser/on-demand.ts'
import { getDocument, useDocumentStore, useProjectId } from '../../editor/document/document-store.ts'
import { useProjectStatus } from '../../editor/document/open-project.ts'
import { setFindings, useFindings } from '../../editor/problems/findings-store.ts'
import { setProblems, useProblemsStore } from '../../editor/problems/problems-store.ts'

const LiveChecks = onDemand(() => import('./live-checks.ts'), 'LiveChecks')

const checkHere = () => useIsInUse.setState(true)

/**
 * Fills the stores of problems and findings. The checks are a quarter of the builder's code, so until the page is used,
 * or its document differs from the stored one, it shows what the server finds.
 */
export function Checks() {
  const projectId = useProjectId()
  const isInUse = useIsInUse()
  useEffect(() => {
    let isOpen = true
    if (useProjectStatus.getState().status !== 'saved') checkHere()
    if (!useIsInUse.getState()) {
      trpcClient.doctor.examine.query({ projectId }).then(({ problems, findings }) => {
        if (!isOpen || useProblemsStore.getState().isKnown) return
        setProblems(problems)
        setFindings(getDocument(), findings)
      }, checkHere)
    }
    const unsubscribe = useDocumentStore.subscribe(checkHere)
    return () => {
      isOpen = false
      unsubscribe()
      useProblemsStore.setState(useProblemsStore.getInitialState())
      useFindings.setState(useFindings.getInitialState())
    }
  }, [projectId])
  return isInUse && <LiveChecks key={projectId} />
}
