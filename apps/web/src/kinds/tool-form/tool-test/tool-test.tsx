import {
  type JsonSchema,
  type Owner,
  type Tool,
  type ToolSpan,
  toolForMember,
  withFileChoices,
  withoutInputs,
} from '@baton/spec'
import { useMutation } from '@tanstack/react-query'
import { FlaskConical, Play } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import { errorMessage } from '../../../base/api/error-message.ts'
import { trpcClient } from '../../../base/api/trpc.ts'
import { encodeFile } from '../../../base/files/encode-file.ts'
import { formatDuration } from '../../../base/format/run-figures.ts'
import { Button } from '../../../base/ui/button.tsx'
import { Callout } from '../../../base/ui/callout.tsx'
import { onEnter } from '../../../base/ui/keyboard.ts'
import { Section } from '../../../base/ui/section.tsx'
import type { Binding } from '../../../fields/form/binding.ts'
import { draftInput } from '../../../fields/form/draft-input.ts'
import { ArgumentFields } from '../../../fields/values/argument-fields.tsx'
import { useChatSetup } from '../../../run-view/setup/chat-setup-store.ts'
import { ContextEditor } from '../../../run-view/setup/context-editor.tsx'
import { contextOf } from '../../../run-view/setup/context-rows.ts'
import { givenValues, type ValuesById } from '../../../run-view/setup/given-values.ts'
import { VariableTable } from '../../../run-view/setup/variable-table.tsx'
import { CallResult } from '../../../run-view/trace/details/call-result.tsx'
import { fittedTo } from './fitted-to.ts'
import { formType } from './form-type.ts'
import { TestFiles } from './test-files.tsx'

function TestResult({ span }: { span: ToolSpan }) {
  const { error, startedAt, endedAt } = span
  return (
    <div className="flex flex-col gap-2">
      {error && <Callout tone="danger">{error.message}</Callout>}
      {!endedAt && <Callout tone="warning">A call below this one needs approval. Try it in Agent Chat.</Callout>}
      {endedAt && !error && (
        <Callout tone="success">It answered in {formatDuration(Date.parse(endedAt) - Date.parse(startedAt))}.</Callout>
      )}
      <div className="flex max-h-96 flex-col gap-2 overflow-y-auto rounded-md border bg-surface px-2.5 pb-2 empty:hidden">
        <CallResult span={span} />
      </div>
    </div>
  )
}

interface ToolTestProps {
  tool: Binding<Tool>
  owner: Owner
  /** All of a call's arguments. */
  parameters: JsonSchema
  /** The member to call, if the tool has members. */
  member?: string
}

function TestPanel({ tool, owner, parameters, member }: ToolTestProps) {
  const [typed, setTyped] = useState<unknown>({})
  const [given, setGiven] = useState<ValuesById>({})
  const { project } = tool.form
  const variables = givenValues(project, given)
  const rows = useChatSetup('context')
  const stop = useRef<AbortController>(null)
  const end = useRef<HTMLDivElement>(null)
  const [files, setFiles] = useState<File[]>([])
  const offered = withFileChoices(
    parameters,
    files.map(({ name }) => name),
  ) as JsonSchema
  const type = withoutInputs(formType(offered), tool.value && toolForMember(tool.value, member).inputs)
  const args = fittedTo(type, typed)
  const test = useMutation({
    async mutationFn() {
      stop.current = new AbortController()
      const input = { ...draftInput(tool), owner, member, arguments: args, context: contextOf(rows), variables }
      return trpcClient.tools.test.mutate(
        { ...input, files: await Promise.all(files.map(encodeFile)) },
        { signal: stop.current.signal },
      )
    },
  })
  useEffect(() => () => stop.current?.abort(), [])
  useEffect(() => void end.current?.scrollIntoView({ block: 'nearest' }), [test.status])

  return (
    <section
      aria-label="Test"
      className="flex flex-col gap-3 rounded-lg border bg-sunken p-3"
      onKeyDown={(event) => {
        // Enter would otherwise save the form around this panel.
        if (event.target instanceof HTMLInputElement) onEnter(() => test.isPending || test.mutate())(event)
      }}
    >
      {offered !== parameters && <TestFiles onChange={setFiles} />}
      <ArgumentFields type={type} value={args} onChange={setTyped} />
      {Object.keys(project.variables ?? {}).length > 0 && (
        <Section
          title="Variables"
          summary={Object.keys(variables).join(', ') || 'Their defaults'}
          className="border-t-0 pt-0"
        >
          <VariableTable project={project} given={given} onChange={setGiven} />
        </Section>
      )}
      <div className="flex items-center gap-2">
        <Button size="sm" variant="primary" loading={test.isPending} onClick={() => test.mutate()}>
          {!test.isPending && <Play aria-hidden />}
          Run test
        </Button>
        {test.isPending && (
          <Button
            size="sm"
            onClick={() => {
              test.reset()
              stop.current?.abort()
            }}
          >
            Stop
          </Button>
        )}
        <span className="ms-auto" />
        <ContextEditor />
      </div>
      {test.error && <Callout tone="danger">{errorMessage(test.error)}</Callout>}
      {test.data && <TestResult span={{ ...test.data, arguments: test.data.arguments }} />}
      <div ref={end} className="-mt-3" />
    </section>
  )
}

/** Runs the tool as its form shows it, saved or not, with typed arguments in place of a model's. */
export function ToolTest(props: ToolTestProps) {
  const [open, setOpen] = useState(false)
  return (
    <div className="flex flex-col gap-2.5 border-t pt-4 [[data-fold]+&]:-mt-2">
      <div className="flex items-center gap-3">
        <Button size="sm" aria-expanded={open} onClick={() => setOpen(!open)}>
          <FlaskConical aria-hidden />
          Test
        </Button>
        <p className="text-muted text-sm">Makes one real call, without asking for approval.</p>
      </div>
      {open && <TestPanel {...props} />}
    </div>
  )
}
