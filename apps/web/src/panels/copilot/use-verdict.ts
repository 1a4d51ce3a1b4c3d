import { checkNeeds, checkProject, isError, type Problem, type Project } from '@baton/spec'
import { useQuery } from '@tanstack/react-query'
import { useMemo } from 'react'
import { trpc } from '../../base/api/trpc.ts'
import { countOf } from '../../base/format/count-of.ts'
import type { MergedProposal } from '../../editor/copilot/use-merged-proposal.ts'
import { useProjectId } from '../../editor/document/document-store.ts'
import { hasUnpublishedChanges } from '../../editor/versions/unpublished-changes.ts'

/** What is known of a proposal by rule. Nothing in it comes from what the model has said. */
export interface Verdict {
  /** All that the draft would have after Accept. */
  problems: Problem[]
  /** Those of them that neither the draft nor the proposal has alone. */
  fromMerge: Problem[]
  /** Whether the draft has changed, in a way that a run could tell, since the copilot took it up. */
  isEditedSince: boolean
  /** Whether there are tests that have not run on what Accept would write. */
  isUntested: boolean
  isFailing: boolean
  sentence: string
}

const keyOf = ({ code, path }: Problem) => `${code} ${path}`

function testsInWords({ proposal: { tests, figures }, document }: MergedProposal, isEditedSince: boolean): string {
  if (figures && !tests?.length) {
    return isEditedSince || !figures.isCurrent ? `Measured before the latest edits: ${figures.text}` : figures.text
  }
  if (Object.keys(document.tests ?? {}).length === 0) return 'The project has no tests.'
  if (!tests?.length) return 'The tests have not run on this change.'
  const count = (wanted: string) => tests.filter(({ outcome }) => outcome === wanted).length
  const score = `${count('passed')} of ${countOf(tests.length, 'test')}`
  if (isEditedSince) return `${score} passed before the latest edits.`
  const notRun = Object.keys(document.tests ?? {}).length - tests.length
  return [
    `${score} ${tests.length === 1 ? 'passes' : 'pass'} with the change.`,
    ...(count('not-judged') > 0 ? [`${count('not-judged')} could not be judged.`] : []),
    ...(notRun > 0 ? [`${notRun} did not run.`] : []),
  ].join(' ')
}

export function useVerdict(merged: MergedProposal): Verdict {
  const { data: supplies } = useQuery(trpc.grants.supplies.queryOptions({ projectId: useProjectId() }))
  return useMemo(() => {
    const { proposal, draft, document } = merged
    const check = (project: Project) =>
      [...checkProject(project), ...(supplies ? checkNeeds(project, supplies) : [])].filter(isError)
    const problems = check(document)
    const isEditedSince = hasUnpublishedChanges(document, proposal.document)
    const isOpenToBlame = isEditedSince && problems.length > 0
    const known = new Set((isOpenToBlame ? [draft, proposal.document].flatMap(check) : problems).map(keyOf))
    const testCount = Object.keys(document.tests ?? {}).length
    return {
      problems,
      fromMerge: problems.filter((problem) => !known.has(keyOf(problem))),
      isEditedSince,
      isUntested: testCount > 0 && (isEditedSince || (proposal.tests?.length ?? 0) < testCount),
      isFailing: problems.length > 0 || (proposal.tests ?? []).some(({ outcome }) => outcome === 'failed'),
      sentence: `${problems.length > 0 ? countOf(problems.length, 'problem') : 'No problems'}. ${testsInWords(merged, isEditedSince)}`,
    }
  }, [merged, supplies])
}
