import { addTest, defaultAgent, uniqueName } from '@baton/spec'
import { Link, useNavigate, useSearch } from '@tanstack/react-router'
import { ListChecks } from 'lucide-react'
import { usePageTitle } from '../../base/browser/use-page-title.ts'
import { Button } from '../../base/ui/button.tsx'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import { ResizableGroup, ResizablePanel, ResizeHandle } from '../../base/ui/resizable.tsx'
import { useDocument } from '../../editor/document/document-store.ts'
import { tryEdit } from '../../editor/edits/try-edit.ts'
import { useMergeSearch } from '../../editor/view/builder-view.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { TracePanel } from '../../panels/trace/trace-panel.tsx'
import { type Shown, showing } from '../../run-view/save-as-test/showing.ts'
import { SelectedTest } from './selected-test.tsx'
import { SuiteReport } from './suite-report.tsx'
import { TestsSidebar } from './tests-sidebar.tsx'
import { useSuites } from './use-suites.ts'

const ROUTE = '/projects/$name/tests'

function NoTests({ onAdd }: { onAdd(): void }) {
  return (
    <EmptyState
      className="h-full bg-canvas"
      icon={<ListChecks />}
      title="No tests yet"
      description="A test is a conversation with what you expect of it. Chat with an agent and choose Save as test, or write one here."
      action={
        <ForBuilders>
          <Button asChild variant="primary">
            <Link from={ROUTE} to="/projects/$name" search={(search) => ({ ...search, panel: 'chat' })}>
              Open Agent Chat
            </Link>
          </Button>
          <Button onClick={onAdd}>Write a test</Button>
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
  const mergeSearch = useMergeSearch()
  const suites = useSuites()
  const names = Object.keys(useDocument((project) => project.tests) ?? {})
  const shown: Shown = search.suite
    ? { suite: search.suite }
    : { test: names.find((name) => name === search.test) ?? names[0] }
  const show = (next: Shown, replace = false) => void navigate({ search: showing(next), replace })

  function add(): void {
    const test = uniqueName('newTest', names)
    if (
      tryEdit(`Add ${test}`, (draft) =>
        addTest(draft, test, { agent: defaultAgent(draft), turns: [{ message: 'Hello' }] }),
      )
    )
      show({ test })
  }
  const runAll = () => suites.start.mutate(undefined, { onSuccess: (id) => show({ suite: String(id) }) })

  if (names.length === 0 && !shown.suite && suites.suites?.length === 0) {
    return (
      <main className="min-h-0 flex-1">
        <NoTests onAdd={add} />
      </main>
    )
  }
  return (
    <main className="h-full min-h-0 flex-1">
      <ResizableGroup orientation="horizontal">
        <ResizablePanel defaultSize={320} minSize={260} maxSize="40%">
          <TestsSidebar names={names} shown={shown} suites={suites} onRunAll={runAll} onAdd={add} />
        </ResizablePanel>
        <ResizeHandle label="Resize the list of tests" />
        <ResizablePanel>
          <ResizableGroup orientation="vertical">
            <ResizablePanel id="shown" minSize={160}>
              {shown.suite && <SuiteReport key={shown.suite} suiteId={Number(shown.suite)} />}
              {shown.test && (
                <SelectedTest
                  key={shown.test}
                  name={shown.test}
                  suites={suites}
                  onShow={(test) => show({ test }, true)}
                />
              )}
              {!shown.suite && !shown.test && <NoTests onAdd={add} />}
            </ResizablePanel>
            {search.run && (
              <>
                <ResizeHandle label="Resize the trace" />
                <ResizablePanel id="trace" defaultSize="45%" minSize={160}>
                  <TracePanel runId={search.run} onClose={() => mergeSearch({ run: undefined, span: undefined })} />
                </ResizablePanel>
              </>
            )}
          </ResizableGroup>
        </ResizablePanel>
      </ResizableGroup>
    </main>
  )
}
