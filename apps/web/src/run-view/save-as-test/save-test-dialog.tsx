import { setupOfTurn, type TestCase, toolOfCall } from '@baton/spec'
import { useQuery } from '@tanstack/react-query'
import { useNavigate, useParams } from '@tanstack/react-router'
import { FileChips } from '../../base/files/file-chips.tsx'
import { Spinner } from '../../base/ui/spinner.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { useDocument } from '../../editor/document/document-store.ts'
import { FormDialog } from '../../fields/form/form-dialog.tsx'
import { nameFault } from '../../fields/form/name-fault.ts'
import { TextField } from '../../fields/form/text-field.tsx'
import { useRequestForm } from '../../fields/form/use-request-form.ts'
import { recordTest, saveTest, suggestTestName } from './recorded-test.ts'
import { showing } from './showing.ts'

function Turns({ test }: { test: TestCase }) {
  return (
    <ol aria-label="Turns" className="divide-y rounded-lg border">
      {test.turns?.map(({ message, attachments = {}, expect }, index) => {
        const { approvals, results } = setupOfTurn(test, index)
        const notes = (tool: string) =>
          [
            Object.hasOwn(approvals, tool) && (approvals[tool] === 'approve' ? 'approved' : 'rejected'),
            Object.hasOwn(results, tool) && 'fixed result',
          ].filter(Boolean)
        const calls = expect?.calls
          ?.map(toolOfCall)
          .map((tool) => (notes(tool).length > 0 ? `${tool} (${notes(tool).join(', ')})` : tool))
        return (
          <li key={index} className="wrap-anywhere px-3 py-2">
            <p dir="auto" className="line-clamp-2">
              {message}
            </p>
            <FileChips
              label="Attachments"
              files={Object.keys(attachments).map((name) => ({ name }))}
              className="my-1"
            />
            <p className="mt-0.5 text-muted text-sm">
              {calls ? `Expects calls of ${calls.join(', ')}` : `Expects ${expect?.judge ? 'a better' : 'an'} answer`}
              {!!expect?.files?.length && `, and makes ${expect.files.join(', ')}`}
            </p>
          </li>
        )
      })}
    </ol>
  )
}

export function SaveTestDialog({ runId, onClose }: { runId: string; onClose(): void }) {
  const params = useParams({ from: '/projects/$name' })
  const navigate = useNavigate()
  const tests = useDocument((project) => project.tests)
  const { data: test, error } = useQuery({
    queryKey: ['recorded-test', runId],
    queryFn: () => recordTest(runId),
    gcTime: 0,
  })
  const suggestion = suggestTestName(test?.turns?.[0]?.message)
  const nameOf = (typed: string) => typed.trim() || suggestion
  const form = useRequestForm({
    initial: { name: test ? suggestion : '' },
    faults: ({ name }) => ({ name: nameFault(tests, 'a test')(nameOf(name)) }),
    checksAtOnce: true,
    send: async ({ name }) => test && save(nameOf(name), test),
    error,
  })

  function save(name: string, test: TestCase): void {
    if (!saveTest(name, test)) return
    const open = () =>
      navigate({
        to: '/projects/$name/tests',
        params,
        search: showing({ test: name }),
      })
    toast.success(`Saved the test ${name}.`, { action: { label: 'Open test', onClick: open } })
    onClose()
  }

  return (
    <FormDialog
      form={form}
      title="Save as test"
      description="The test sends these messages again. On the Tests page you can add what each reply must say."
      submitLabel="Save Test"
      disabled={!test}
      onClose={onClose}
    >
      <TextField
        binding={form.field('name')}
        label="Test Name"
        placeholder={suggestion}
        input={{ spellCheck: false }}
      />
      {test ? <Turns test={test} /> : !error && <Spinner label="Reading the conversation" />}
    </FormDialog>
  )
}
