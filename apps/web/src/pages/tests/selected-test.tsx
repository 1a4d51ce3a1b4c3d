import { addTest, copyJson, LIMITS, removeTest, type TestCase, testLabel, uniqueName } from '@baton/spec'
import { Copy, Play, Trash2 } from 'lucide-react'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { editDocument, useDocument, useIsReadOnly } from '../../editor/document/document-store.ts'
import { offerUndo } from '../../editor/edits/offer-undo.ts'
import { tryEdit } from '../../editor/edits/try-edit.ts'
import { useProblems } from '../../editor/problems/problems-store.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { bind } from '../../fields/form/binding.ts'
import { UndoButtons } from '../../panels/canvas/undo-buttons.tsx'
import { expectsNothing } from '../../run-view/save-as-test/expects-nothing.ts'
import { SimulatedBadge } from '../../run-view/spans/simulated-badge.tsx'
import { TestForm } from './form/test-form.tsx'
import { OutcomeBadge } from './outcome.tsx'
import { TestResults } from './test-results.tsx'
import type { Suites } from './use-suites.ts'

const ANY_ANSWER =
  'This test expects nothing yet, so any answer passes. Name a call or a phrase, or tell the judge what a good reply does.'

function LatestResult({ name, test, suites }: { name: string; test: TestCase; suites: Suites }) {
  const summary = suites.summaryOf(name)
  if (!summary) {
    return (
      <EmptyState
        className="h-full"
        icon={<Play />}
        title="Not run yet"
        description={expectsNothing(test) ? ANY_ANSWER : 'Run the test to see each expectation beside what happened.'}
      />
    )
  }
  const running = summary.suiteId === suites.running?.id
  const outdated = summary.isCurrent === false
  return (
    <div className="flex flex-col gap-3 p-4">
      <div className="flex items-center gap-2">
        <h3 className="me-auto font-medium">Latest result</h3>
        {summary.simulated && <SimulatedBadge />}
        <OutcomeBadge tally={summary.tally} running={running} outdated={outdated} />
      </div>
      {outdated && <Callout>The test or the project has changed since. Run it again.</Callout>}
      {expectsNothing(test) && <Callout>{ANY_ANSWER}</Callout>}
      <TestResults key={summary.suiteId} summary={summary} running={running} />
    </div>
  )
}

/** A test's form beside its latest result. */
export function SelectedTest({ name, suites, onShow }: { name: string; suites: Suites; onShow(name: string): void }) {
  const isReadOnly = useIsReadOnly()
  const project = useDocument((document) => document)
  const test = bind<TestCase>({ project, problems: useProblems(), edit: editDocument }, ['tests', name])
  const { value } = test
  if (!value) return null

  const duplicate = () => {
    const copy = uniqueName(name, Object.keys(project.tests ?? {}))
    const titled = value.title && { title: `${value.title} (copy)`.slice(0, LIMITS.testTitleChars) }
    if (tryEdit(`Add ${copy}`, (draft) => addTest(draft, copy, { ...copyJson(value), ...titled }))) onShow(copy)
  }
  function remove(): void {
    if (tryEdit(`Delete ${name}`, (draft) => removeTest(draft, name))) offerUndo(`Deleted ${value?.title ?? name}.`)
  }

  return (
    <div className="@container flex h-full flex-col">
      <div className="flex items-center gap-1 border-b px-4 py-3">
        <h2 dir="auto" className="me-auto truncate font-semibold text-lg">
          {testLabel(name, value.title)}
        </h2>
        <ForBuilders>
          <UndoButtons />
          <IconButton label="Duplicate test" onClick={duplicate}>
            <Copy />
          </IconButton>
          <IconButton label="Delete test" onClick={remove}>
            <Trash2 />
          </IconButton>
          <Button className="ms-2" loading={suites.isBusy} onClick={() => suites.start.mutate([name])}>
            {!suites.isBusy && <Play aria-hidden />} Run test
          </Button>
        </ForBuilders>
      </div>
      <div className="relative @2xl:grid flex min-h-0 flex-1 grid-cols-2 flex-col @2xl:divide-x overflow-y-auto *:relative @2xl:*:overflow-y-auto">
        <section aria-label="Test">
          <fieldset role="none" disabled={isReadOnly} className="contents">
            <TestForm name={name} test={test} onRenamed={onShow} />
          </fieldset>
        </section>
        <section aria-label="Latest result" className="@max-2xl:order-first @max-2xl:border-b bg-canvas">
          <LatestResult name={name} test={value} suites={suites} />
        </section>
      </div>
    </div>
  )
}
