import { useQuery } from '@tanstack/react-query'
import { Link } from '@tanstack/react-router'
import { trpcClient } from '../../base/api/trpc.ts'
import { Callout } from '../../base/ui/callout.tsx'
import { Switch } from '../../base/ui/switch.tsx'
import { editDocument, flushDocument, useDocument, useProjectId } from '../../editor/document/document-store.ts'
import { closeProjectDialog } from './project-dialogs.ts'

/** Whether the draft's tests have passed, and whether that keeps it from being published. */
export function useTestsRequirement() {
  const projectId = useProjectId()
  const hasTests = useDocument((project) => Object.keys(project.tests ?? {}).length > 0)
  const isRequired = useDocument((project) => project.requirePassingTests === true)
  const { data: standing } = useQuery({
    queryKey: ['standing before publishing', projectId],
    queryFn: () => flushDocument().then(() => trpcClient.tests.standing.query({ projectId })),
    enabled: hasTests,
    gcTime: 0,
  })
  return { hasTests, isRequired, passed: standing?.passed, blocks: hasTests && isRequired && !standing?.passed }
}

export function TestsRequirement({ isRequired, passed }: ReturnType<typeof useTestsRequirement>) {
  const name = useDocument((project) => project.name)
  const setRequired = (required: boolean) =>
    editDocument('Require Passing Tests', (draft) => {
      if (required) draft.requirePassingTests = true
      else delete draft.requirePassingTests
    })
  return (
    <>
      <Switch
        label="Require Passing Tests"
        hint="Publishing is refused, here and through the API, until every test has passed on the draft."
        checked={isRequired}
        onChange={({ target }) => setRequired(target.checked)}
      />
      {passed && <Callout tone="success">Every test has passed on this draft.</Callout>}
      {passed === false && (
        <Callout tone={isRequired ? 'warning' : 'neutral'}>
          Not every test has passed on this draft.{isRequired && ' A comparison does not count as a run of them.'}{' '}
          <Link
            to="/projects/$name/tests"
            params={{ name }}
            className="font-medium underline"
            onClick={closeProjectDialog}
          >
            Open the tests
          </Link>
        </Callout>
      )}
    </>
  )
}
