import { agentTitle, nearestAgent, type RunState, type SideEffect, type Span, titleOf, toolTitle } from '@baton/spec'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { queryClient, trpc, trpcClient } from '../../base/api/trpc.ts'
import { countOf } from '../../base/format/count-of.ts'
import { Callout } from '../../base/ui/callout.tsx'
import { SegmentedControl } from '../../base/ui/segmented-control.tsx'
import { Spinner } from '../../base/ui/spinner.tsx'
import { flushDocument, useDocument } from '../../editor/document/document-store.ts'
import { useMergeSearch } from '../../editor/view/builder-view.ts'
import { FormDialog } from '../../fields/form/form-dialog.tsx'
import { useRequestForm } from '../../fields/form/use-request-form.ts'
import { ArgumentField } from '../../fields/values/argument-fields.tsx'
import { blankValue } from '../../fields/values/argument-shape.ts'
import { RunFiles } from '../spans/run-files.tsx'
import { forkOptions } from './fork-options.ts'

type Mode = 'same' | 'input' | 'output'

function describe({ timesRun, asks }: SideEffect): string {
  const past =
    timesRun > 0 ? `ran ${countOf(timesRun, 'time')} in the steps that are done again` : 'the model may choose it'
  return `${past}; ${asks ? 'asks for approval first' : 'may run without asking'}`
}

function SideEffectNotice({ sideEffects }: { sideEffects: SideEffect[] }) {
  const project = useDocument((document) => document)
  if (sideEffects.length === 0) return <Callout tone="success">No tool with side effects can run.</Callout>
  return (
    <Callout tone="warning">
      <p className="font-medium">These tools have side effects, and may run again:</p>
      <ul aria-label="Tools with side effects" className="mt-1 flex flex-col gap-0.5 text-fg">
        {sideEffects.map((effect) => (
          <li key={`${effect.agent} ${effect.tool}`} className="wrap-anywhere">
            <span title={effect.tool} className="font-medium">
              {toolTitle(project, effect.tool)}
            </span>{' '}
            of {agentTitle(project, effect.agent)}: {describe(effect)}
          </li>
        ))}
      </ul>
    </Callout>
  )
}

interface ForkDialogProps {
  runId: string
  state: RunState
  span: Span
  onClose: () => void
}

export function ForkDialog({ runId, state, span, onClose }: ForkDialogProps) {
  const mergeSearch = useMergeSearch()
  const [options] = useState(() => forkOptions(state, span))
  const [mode, setMode] = useState<Mode>('same')
  const original = { input: options.input?.value, output: options.output.value ?? blankValue(options.output.type) }
  const requestWith = (given: typeof original) => ({
    runId,
    spanId: span.id,
    ...(mode !== 'same' && { [mode]: given[mode] }),
  })

  // What is reused depends on the mode, and not on what is typed.
  const preview = useQuery({
    queryKey: ['fork preview', runId, span.id, mode],
    queryFn: () => flushDocument().then(() => trpcClient.forks.preview.mutate(requestWith(original))),
    placeholderData: keepPreviousData,
    gcTime: 0,
  })
  const form = useRequestForm({
    initial: original,
    async send(values) {
      const { id, conversationId } = await trpcClient.forks.start.mutate(requestWith(values))
      void queryClient.invalidateQueries(trpc.conversations.pathFilter())
      onClose()
      await mergeSearch({ run: id, span: undefined, compare: id, conversation: conversationId, panel: 'chat' })
    },
    error: preview.error,
  })

  const modes: { value: Mode; label: string }[] = [
    { value: 'same', label: 'Run it again' },
    ...(options.input
      ? [{ value: 'input' as const, label: options.input.noun === 'Task' ? 'Another task' : 'Other arguments' }]
      : []),
    { value: 'output', label: 'A made-up result' },
  ]
  const field = mode !== 'same' && options[mode]
  const reusedCalls = preview.data?.reusedSpanIds.filter((id) => state.spans.get(id)?.kind === 'model').length
  return (
    <FormDialog
      form={form}
      title={`Fork from ${span.kind === 'model' ? `a model call of ${titleOf(nearestAgent(state, span.id) ?? span)}` : titleOf(span)}`}
      description="A new run goes on from this step, on the current draft. This run stays as it is."
      submitLabel="Fork"
      disabled={!preview.data || preview.isPlaceholderData}
      onClose={onClose}
    >
      <SegmentedControl label="What to change" options={modes} value={mode} onChange={setMode} />
      {field && (
        <ArgumentField
          key={mode}
          label={mode === 'input' ? (options.input?.noun ?? '') : 'Result'}
          type={field.type}
          value={form.values[mode]}
          onChange={(value) => form.set({ [mode]: value })}
        />
      )}
      {mode !== 'output' && !!options.files?.length && (
        <div className="flex flex-col gap-1.5">
          <p className="font-medium text-sm">Files that go with the task</p>
          <RunFiles label="Files that go with the task" runId={runId} files={options.files} />
        </div>
      )}
      {preview.isPending && <Spinner label="Working out what is reused" />}
      {preview.data && (
        <>
          <p className="text-muted">
            {reusedCalls ? `It reuses ${countOf(reusedCalls, 'model call')} at no cost.` : 'No model call is reused.'}{' '}
            Memory and variables are as they were then.
          </p>
          <SideEffectNotice sideEffects={preview.data.sideEffects} />
        </>
      )}
    </FormDialog>
  )
}
