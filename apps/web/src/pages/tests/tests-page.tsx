import { addTest, defaultAgent, type TestCase, testsInOrder, uniqueName } from '@baton/spec'
import { Link, useNavigate, useSearch } from '@tanstack/react-router'
import { Gavel, ListChecks } from 'lucide-react'
import { useMemo } from 'react'
import { usePageTitle } from '../../base/browser/use-page-title.ts'
import { Button } from '../../base/ui/button.tsx'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import { useDocument } from '../../editor/document/document-store.ts'
import { tryEdit } from '../../editor/edits/try-edit.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { type Shown, showing } from '../../run-view/save-as-test/showing.ts'
import { ListAndDetail } from '../frame/list-and-detail.tsx'
import { AboveTrace } from './above-trace.tsx'
import { JudgeDialog } from './judge-dialog.tsx'
import { SelectedTest } from './selected-test.tsx'
import { SuiteReport } from './suite-report.tsx'
import { TestsFrame } from './tests-frame.tsx'
import { TestsSidebar } from './tests-sidebar.tsx'
import { useImportCases } from './use-import-cases.tsx'
import { useSuites } from './use-suites.ts'

const ROUTE = '/projects/$name/tests'

function NoTests({ onAdd, onImport }: { onAdd(): void; onImport(): void }) {
  return (
    <EmptyState
      className="h-full bg-canvas"
      icon={<ListChecks />}
      title="No tests yet"
      description="A test is a conversation with what you expect of it. Tests catch a change that breaks something, and Compare and Improve work from them. To make one from a chat, choose Save as test there."
      action={
        <ForBuilders>
          <div className="flex flex-wrap justify-center gap-2">
            <Button asChild variant="primary">
              <Link from={ROUTE} to="/projects/$name" search={(search) => ({ ...search, panel: 'chat' })}>
                Open Agent Chat
              </Link>
            </Button>
            <Button onClick={onImport}>Import Cases</Button>
            <Button asChild>
              <Link from={ROUTE} to="/projects/$name/conversations">
                Pick conversations
              </Link>
            </Button>
            <Button onClick={onAdd}>Write a test</Button>
          </div>
        </ForBuilders>
      }
    />
  )
}

/** The project's tests and their history, beside the test or the suite that the URL names. */
export function TestsPage() {
  usePageTitle(useDocument((project) => `Tests of ${project.name}`))
  const search = useSearch({ from: ROUTE })
  const navigate = useNavigate({ from: ROUTE })
  const suites = useSuites()
  const tests = useDocument((project) => project.tests)
  const listed = useMemo(() => testsInOrder({ tests }), [tests])
  const names = listed.map(({ name }) => name)
  const shown: Shown = search.suite
    ? { suite: search.suite }
    : { test: names.find((name) => name === search.test) ?? names[0] }
  const show = (next: Shown, replace = false) => void navigate({ search: showing(next), replace })
  const importing = useImportCases((test) => show({ test }))

  function add(wanted: string, content: TestCase): void {
    const test = uniqueName(wanted, names)
    if (tryEdit(`Add ${test}`, (draft) => addTest(draft, test, { agent: defaultAgent(draft), ...content })))
      show({ test })
  }
  const run = (names?: string[]) => suites.start.mutate(names, { onSuccess: (id) => show({ suite: String(id) }) })
  const showJudge = (judge?: 'open') => void navigate({ search: (search) => ({ ...search, judge }), replace: true })
  const adding = { onAdd: () => add('newTest', { turns: [{ message: 'Hello' }] }), onImport: importing.open }
  const dialogs = (
    <>
      {importing.dialog}
      {search.judge && <JudgeDialog onClose={() => showJudge()} />}
    </>
  )

  if (names.length === 0 && !shown.suite && !suites.suites?.length) {
    return (
      <TestsFrame {...importing.dropHandlers}>
        {dialogs}
        <NoTests {...adding} />
      </TestsFrame>
    )
  }
  const judging = (
    <Button variant="ghost" size="sm" onClick={() => showJudge('open')}>
      <Gavel aria-hidden /> <span className="max-md:sr-only">Model for Judging</span>
    </Button>
  )
  return (
    <TestsFrame actions={judging} {...importing.dropHandlers}>
      {dialogs}
      <ListAndDetail
        noun="tests"
        isOpen={Boolean(search.test ?? search.suite)}
        onBack={() => show({})}
        list={
          <TestsSidebar
            listed={listed}
            shown={shown}
            suites={suites}
            onRun={run}
            onAddCustomer={() => add('simulatedCustomer', { goal: '', sideEffects: 'made-up' })}
            {...adding}
          />
        }
        detail={
          <AboveTrace runId={search.run}>
            {shown.suite && <SuiteReport key={shown.suite} suiteId={Number(shown.suite)} live={suites.live} />}
            {shown.test && (
              <SelectedTest
                key={shown.test}
                name={shown.test}
                suites={suites}
                onShow={(test) => show({ test }, true)}
              />
            )}
            {!shown.suite && !shown.test && <NoTests {...adding} />}
          </AboveTrace>
        }
      />
    </TestsFrame>
  )
}
