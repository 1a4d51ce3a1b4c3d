import { addTest, defaultAgent, testsInOrder, uniqueName } from '@baton/spec'
import { Link, useNavigate, useSearch } from '@tanstack/react-router'
import { ListChecks } from 'lucide-react'
import { useMemo, useState } from 'react'
import { usePageTitle } from '../../base/browser/use-page-title.ts'
import { useFileDrop } from '../../base/files/use-file-drop.ts'
import { Button } from '../../base/ui/button.tsx'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import { ResizableGroup, ResizablePanel, ResizeHandle } from '../../base/ui/resizable.tsx'
import { useDocument, useIsReadOnly } from '../../editor/document/document-store.ts'
import { tryEdit } from '../../editor/edits/try-edit.ts'
import { useMergeSearch } from '../../editor/view/builder-view.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { TracePanel } from '../../panels/trace/trace-panel.tsx'
import { type Shown, showing } from '../../run-view/save-as-test/showing.ts'
import { ImportCasesDialog } from './import-cases-dialog.tsx'
import { JudgeDialog } from './judge-dialog.tsx'
import { SelectedTest } from './selected-test.tsx'
import { SuiteReport } from './suite-report.tsx'
import { TestsSidebar } from './tests-sidebar.tsx'
import { useSuites } from './use-suites.ts'

const ROUTE = '/projects/$name/tests'

function NoTests({ onAdd, onImport }: { onAdd(): void; onImport(): void }) {
  return (
    <EmptyState
      className="h-full bg-canvas"
      icon={<ListChecks />}
      title="No tests yet"
      description="A test is a conversation with what you expect of it. Chat with an agent and choose Save as test, import a spreadsheet of cases, or write one here."
      action={
        <ForBuilders>
          <Button asChild variant="primary">
            <Link from={ROUTE} to="/projects/$name" search={(search) => ({ ...search, panel: 'chat' })}>
              Open Agent Chat
            </Link>
          </Button>
          <Button onClick={onImport}>Import Cases</Button>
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
  const tests = useDocument((project) => project.tests)
  const listed = useMemo(() => testsInOrder({ tests }), [tests])
  const names = listed.map(({ name }) => name)
  const [importing, setImporting] = useState<{ file?: File }>()
  const drop = useFileDrop(useIsReadOnly() ? undefined : ([first]) => setImporting({ file: first?.file }))
  // A picture that is pasted into a field is no cases file.
  const { onPaste: _, ...dropHandlers } = drop.handlers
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
  const run = (names?: string[]) => suites.start.mutate(names, { onSuccess: (id) => show({ suite: String(id) }) })
  const showJudge = (judge?: 'open') => void navigate({ search: (search) => ({ ...search, judge }), replace: true })
  const adding = { onAdd: add, onImport: () => setImporting({}) }
  const dialogs = (
    <>
      {importing && (
        <ImportCasesDialog
          dropped={importing.file}
          onImported={(test) => show({ test })}
          onClose={() => setImporting(undefined)}
        />
      )}
      {search.judge && <JudgeDialog onClose={() => showJudge()} />}
    </>
  )

  if (names.length === 0 && !shown.suite && !suites.suites?.length) {
    return (
      <main className="min-h-0 flex-1" {...dropHandlers}>
        {dialogs}
        <NoTests {...adding} />
      </main>
    )
  }
  return (
    <main className="h-full min-h-0 flex-1" {...dropHandlers}>
      {dialogs}
      <ResizableGroup orientation="horizontal">
        <ResizablePanel defaultSize={360} minSize={300} maxSize="40%">
          <TestsSidebar
            listed={listed}
            shown={shown}
            suites={suites}
            onRun={run}
            onJudge={() => showJudge('open')}
            {...adding}
          />
        </ResizablePanel>
        <ResizeHandle label="Resize the list of tests" />
        <ResizablePanel>
          <ResizableGroup orientation="vertical">
            <ResizablePanel id="shown" minSize={160}>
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
