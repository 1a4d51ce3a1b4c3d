import { useEffect } from 'react'
import { trpcClient } from '../../api/trpc.ts'
import { onDemand, useIsInUse } from '../../app/on-demand.ts'
import { getDocument, useDocumentStore, useProjectId } from '../../document/document-store.ts'
import { useProjectStatus } from '../../document/open-project.ts'
import { setFindings, useFindings } from './findings-store.ts'
import { setProblems, useProblemsStore } from './problems-store.ts'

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
