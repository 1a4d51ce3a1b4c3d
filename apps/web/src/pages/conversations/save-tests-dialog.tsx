import { ellipsize, type Project, type TestCase, testNamer, writeJson } from '@baton/spec'
import { useQuery } from '@tanstack/react-query'
import { useNavigate, useParams } from '@tanstack/react-router'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpcClient } from '../../base/api/trpc.ts'
import { countOf } from '../../base/format/count-of.ts'
import { joinFigures } from '../../base/format/run-figures.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Dialog, DialogBody, DialogFooter } from '../../base/ui/dialog.tsx'
import { Spinner } from '../../base/ui/spinner.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { flushDocument, useDocument, useProjectId } from '../../editor/document/document-store.ts'
import { expectsNothing } from '../../run-view/save-as-test/expects-nothing.ts'
import { saveTests } from '../../run-view/save-as-test/recorded-test.ts'
import type { ListedConversation } from './marks.tsx'

const TITLE_CHARS = 80

type Recorded = { title: string; test?: TestCase; fault?: string }

const messagesOf = ({ turns = [] }: TestCase) =>
  writeJson(turns.map(({ message, attachments }) => [message, attachments]))

/** A test that has been edited since it was saved still sends the same messages. */
function withoutRepeats(recorded: Recorded[], tests: Project['tests'] = {}): Recorded[] {
  const known = new Set(Object.values(tests).map(messagesOf))
  return recorded.map((each) => {
    if (!each.test) return each
    if (known.has(messagesOf(each.test))) return { title: each.title, fault: 'A test has these messages already.' }
    known.add(messagesOf(each.test))
    return each
  })
}

interface SaveTestsDialogProps {
  conversations: ListedConversation[]
  onSaved(): void
  onClose(): void
}

export function SaveTestsDialog({ conversations, onSaved, onClose }: SaveTestsDialogProps) {
  const projectId = useProjectId()
  const params = useParams({ from: '/projects/$name' })
  const navigate = useNavigate()
  const tests = useDocument((project) => project.tests)
  const [done, setDone] = useState(0)
  async function record({ signal }: { signal: AbortSignal }): Promise<Recorded[]> {
    await flushDocument()
    const all: Recorded[] = []
    for (const { id: conversationId, title } of conversations) {
      const recorded = await trpcClient.tests.recordConversation.query({ projectId, conversationId }, { signal })
      setDone(
        all.push({ title: ellipsize(title.replace(/\s+/g, ' ').trim(), TITLE_CHARS) || 'Conversation', ...recorded }),
      )
    }
    return all
  }
  const { data, error } = useQuery({ queryKey: ['recorded-tests'], queryFn: record, gcTime: 0, staleTime: Infinity })
  const rows = data && withoutRepeats(data, tests)
  const fresh = rows?.flatMap(({ title, test }) => (test ? { title, ...test } : [])) ?? []

  function save(): void {
    const freeName = testNamer(tests)
    const named = Object.fromEntries(fresh.map((test) => [freeName(test.title), test]))
    const what = countOf(fresh.length, 'test')
    if (!saveTests(`Add ${what}`, named)) return
    const open = () => navigate({ to: '/projects/$name/tests', params, search: { test: Object.keys(named)[0] } })
    toast.success(`Saved ${what}.`, { action: { label: 'Open tests', onClick: open } })
    onSaved()
    onClose()
  }

  return (
    <Dialog
      title="Save as Tests"
      description="Each test sends a conversation's messages again, and expects the same calls. Where a conversation went wrong, edit its test afterwards. Tools with side effects do not run."
      onOpenChange={onClose}
    >
      <DialogBody>
        {error && <Callout tone="danger">{errorMessage(error)}</Callout>}
        {!rows && !error && (
          <p role="status" className="flex items-center gap-2 text-muted">
            <Spinner /> Read {done} of {countOf(conversations.length, 'conversation')}
          </p>
        )}
        {rows && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
          <ul aria-label="New tests" tabIndex={0} className="max-h-80 divide-y overflow-y-auto rounded-lg border">
            {rows.map(({ title, test, fault }, index) => (
              <li key={index} className="flex items-baseline gap-3 px-3 py-1.5">
                <bdi className="me-auto truncate">{title}</bdi>
                <span className={`max-w-3/5 shrink-0 text-sm ${fault ? 'text-warning' : 'text-muted'}`}>
                  {fault
                    ? `Left out. ${fault}`
                    : joinFigures(
                        countOf(test?.turns?.length ?? 0, 'turn'),
                        test && expectsNothing(test) && 'any answer passes',
                      )}
                </span>
              </li>
            ))}
          </ul>
        )}
        <Callout>
          The customers' messages and files are copied into the project. They stay when a conversation or its customer
          is deleted.
        </Callout>
      </DialogBody>
      <DialogFooter>
        <Button onClick={onClose}>Cancel</Button>
        <Button variant="primary" disabled={fresh.length === 0} onClick={save}>
          Save{fresh.length > 0 && ` ${countOf(fresh.length, 'Test')}`}
        </Button>
      </DialogFooter>
    </Dialog>
  )
}
