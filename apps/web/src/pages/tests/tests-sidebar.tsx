import { isError, MAX_REPEAT, removeTests, totalOf } from '@baton/spec'
import { useNavigate } from '@tanstack/react-router'
import { Drama, FileUp, MessagesSquare, PenLine, Play, Plus, Square, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { countOf } from '../../base/format/count-of.ts'
import { Button } from '../../base/ui/button.tsx'
import { Checkbox } from '../../base/ui/checkbox.tsx'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { matchesQuery } from '../../base/ui/matches-query.ts'
import { Menu, MenuItem } from '../../base/ui/menu.tsx'
import { ProgressBar } from '../../base/ui/progress-bar.tsx'
import { SearchInput } from '../../base/ui/search-input.tsx'
import { Select } from '../../base/ui/select.tsx'
import { useDocument, useIsReadOnly } from '../../editor/document/document-store.ts'
import { offerUndo } from '../../editor/edits/offer-undo.ts'
import { tryEdit } from '../../editor/edits/try-edit.ts'
import { useProblems } from '../../editor/problems/problems-store.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import type { Shown } from '../../run-view/save-as-test/showing.ts'
import { SuiteHistory } from './suite-history.tsx'
import { type ListedTest, TestList } from './test-list.tsx'
import type { Suite, Suites } from './use-suites.ts'

const REPEATS = [1, 3, 5, 10, 20, 50, MAX_REPEAT]

const inFigures = (count: number) => count.toLocaleString('en')

function Progress({ suite: { tally, repeat, endedAttempts: ended } }: { suite: Suite }) {
  const total = totalOf(tally) * repeat
  return (
    <div className="flex items-center gap-2 text-muted text-sm tabular-nums">
      <ProgressBar label="Tries that have ended" className="flex-1" done={ended} total={total} />
      {inFigures(ended)} of {inFigures(total)}
    </div>
  )
}

interface TestsSidebarProps {
  listed: ListedTest[]
  shown: Shown
  suites: Suites
  /** Without names, all. */
  onRun(names?: string[]): void
  onAdd(): void
  onAddCustomer(): void
  onImport(): void
}

export function TestsSidebar({ listed, shown, suites, onRun, onAdd, onAddCustomer, onImport }: TestsSidebarProps) {
  const { running, repeat, setRepeat, start, stop, resultOf } = suites
  const tests = useDocument((project) => project.tests)
  const isReadOnly = useIsReadOnly()
  const navigate = useNavigate({ from: '/projects/$name/tests' })
  const [query, setQuery] = useState('')
  const [isFailedOnly, setFailedOnly] = useState(false)
  const [ticked, setTicked] = useState(new Set<string>())
  const errors = useProblems().filter((problem) => isError(problem) && problem.path.startsWith('tests.'))
  const faulty = new Set(errors.map(({ path }) => path.split('.')[1]))

  const textOf = ({ name, label }: ListedTest) =>
    [label, name, tests?.[name]?.goal, ...(tests?.[name]?.turns ?? []).map(({ message }) => message)].join(' ')
  const found = query.trim() ? listed.filter((test) => matchesQuery(textOf(test), query)) : listed
  const failed = found.filter(({ name }) => faulty.has(name) || resultOf(name)?.tally.failed)
  const visible = isFailedOnly ? failed : found
  const names = visible.map(({ name }) => name)
  // What a filter hides is neither run nor deleted.
  const chosen = names.filter((name) => ticked.has(name))
  const toRun = chosen.length > 0 ? chosen : isFailedOnly || query.trim() ? names : undefined
  const which = chosen.length > 0 ? 'selected' : isFailedOnly ? 'failed' : 'shown'

  const tick = (name: string, isTicked: boolean) =>
    setTicked(new Set(isTicked ? [...ticked, name] : [...ticked].filter((other) => other !== name)))
  function remove(): void {
    const what = countOf(chosen.length, 'test')
    if (!tryEdit(`Delete ${what}`, (draft) => removeTests(draft, chosen))) return
    setTicked(new Set())
    offerUndo(`Deleted ${what}.`)
  }

  return (
    <div className="flex h-full flex-col bg-sunken">
      <div className="flex flex-col gap-2 border-b p-3 empty:hidden">
        {!isReadOnly && (
          <div className="flex gap-2">
            <Button
              variant={running ? 'secondary' : 'primary'}
              className="flex-1"
              disabled={!running && names.length === 0}
              loading={start.isPending || stop.isPending}
              onClick={() => (running ? stop.mutate(running.id) : onRun(toRun))}
            >
              {!start.isPending && !stop.isPending && (running ? <Square aria-hidden /> : <Play aria-hidden />)}
              {running ? 'Stop' : toRun ? `Run ${inFigures(toRun.length)} ${which}` : 'Run all'}
            </Button>
            <Select
              aria-label="Repeat each test"
              className="flex-1"
              value={repeat}
              onChange={(event) => setRepeat(Number(event.target.value))}
            >
              {REPEATS.map((times) => (
                <option key={times} value={times}>
                  {times === 1 ? 'Once each' : `${times} times each`}
                </option>
              ))}
            </Select>
          </div>
        )}
        {running && <Progress suite={running} />}
      </div>
      {(listed.length > 1 || query || isFailedOnly) && (
        <div className="flex items-center gap-3 px-3 pt-3">
          <SearchInput label="Search tests" className="flex-1" query={query} onSearch={setQuery} />
          <Checkbox
            label={`Failed only (${inFigures(failed.length)})`}
            checked={isFailedOnly}
            onChange={({ target }) => setFailedOnly(target.checked)}
          />
        </div>
      )}
      <div className="flex h-11 shrink-0 items-center gap-2 ps-4 pe-2">
        <ForBuilders>
          <Checkbox
            aria-label="Select all that are shown"
            className="-mt-0.5 gap-0"
            disabled={names.length === 0}
            checked={chosen.length > 0 && chosen.length === names.length}
            onChange={({ target }) => setTicked(new Set(target.checked ? names : []))}
          />
        </ForBuilders>
        <h2 className="me-auto truncate font-medium text-muted text-sm">
          {names.length < listed.length && `${inFigures(names.length)} of `}
          {countOf(listed.length, 'test')}
        </h2>
        <ForBuilders>
          {chosen.length > 0 ? (
            <Button variant="ghost" size="sm" className="text-danger" onClick={remove}>
              <Trash2 aria-hidden /> Delete {inFigures(chosen.length)}
            </Button>
          ) : (
            <Button variant="ghost" size="sm" onClick={onImport}>
              <FileUp aria-hidden /> Import Cases
            </Button>
          )}
          <Menu
            trigger={
              <IconButton label="Add Test" className="-ms-1">
                <Plus />
              </IconButton>
            }
          >
            <MenuItem icon={<PenLine />} onSelect={onAdd}>
              Write a test
            </MenuItem>
            <MenuItem icon={<Drama />} onSelect={onAddCustomer}>
              Simulate a customer
            </MenuItem>
            <MenuItem icon={<MessagesSquare />} onSelect={() => navigate({ to: '/projects/$name/conversations' })}>
              Pick conversations
            </MenuItem>
          </Menu>
        </ForBuilders>
      </div>
      {listed.length > 0 && visible.length === 0 && (
        <p className="px-4 pb-2 text-muted text-sm">{found.length > 0 ? 'None has failed.' : 'No test matches.'}</p>
      )}
      <TestList tests={visible} selected={shown.test} faulty={faulty} ticked={ticked} onTick={tick} suites={suites} />
      <SuiteHistory suites={suites} selected={shown.suite} />
    </div>
  )
}
