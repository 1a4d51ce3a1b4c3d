import { type FormEvent, useState } from 'react'
import { errorMessage } from '../../../base/api/error-message.ts'
import { countOf } from '../../../base/format/count-of.ts'
import { Button } from '../../../base/ui/button.tsx'
import { Callout } from '../../../base/ui/callout.tsx'
import { Card } from '../../../base/ui/card.tsx'
import { Checkbox } from '../../../base/ui/checkbox.tsx'
import { Field } from '../../../base/ui/field.tsx'
import { SegmentedControl } from '../../../base/ui/segmented-control.tsx'
import { Select } from '../../../base/ui/select.tsx'
import { useReplayable, useStartComparison } from '../../../editor/comparisons/use-comparisons.ts'
import { useDocument } from '../../../editor/document/document-store.ts'
import { useProjectStatus } from '../../../editor/document/open-project.ts'
import { DRAFT, SideFields, type SideValues, sideRequest } from './side-fields.tsx'

const REPEATS = [1, 3, 5, 10]
const COUNTS = [20, 50, 100, 200]
const MATERIALS = [
  { value: 'tests', label: 'The tests' },
  { value: 'conversations', label: 'Recent conversations' },
] as const

interface ComparisonFormProps {
  older: string | undefined
  newer: string | undefined
  onStarted(id: number): void
}

export function ComparisonForm({ older, newer, onStarted }: ComparisonFormProps) {
  const live = useProjectStatus((state) => state.live?.version)
  const tests = useDocument((project) => Object.keys(project.tests ?? {}).length)
  const replayable = useReplayable()
  const start = useStartComparison()
  const [on, setOn] = useState<(typeof MATERIALS)[number]['value']>('tests')
  const [before, setBefore] = useState<SideValues>({ version: older ?? String(live ?? DRAFT) })
  const [after, setAfter] = useState<SideValues>({ version: newer ?? DRAFT })
  const [repeat, setRepeat] = useState(1)
  const [reuse, setReuse] = useState(false)
  const counts = [...new Set(COUNTS.map((count) => Math.min(count, replayable ?? 0)))]
  const [count = counts[0] ?? 0, setCount] = useState<number>()

  function submit(event: FormEvent): void {
    event.preventDefault()
    const handlers = { onSuccess: onStarted }
    if (on === 'conversations') start.mutate({ on, count }, handlers)
    else start.mutate({ on, sides: [sideRequest(before), sideRequest(after)], repeat, reuse }, handlers)
  }
  return (
    <form aria-label="New comparison" className="h-full overflow-y-auto p-6" onSubmit={submit}>
      <Card className="mx-auto flex max-w-2xl flex-col gap-4 p-5">
        <div>
          <h3 className="font-semibold text-lg">Is the change better?</h3>
          <p className="text-muted">
            Both sides get the same messages. No customer is written to, and no tool changes anything.
          </p>
        </div>
        <SegmentedControl label="Compare on" value={on} onChange={setOn} options={MATERIALS} />
        {on === 'tests' && (
          <>
            <div className="grid grid-cols-2 gap-5">
              <SideFields title="Before" values={before} onChange={setBefore} />
              <SideFields title="After" values={after} onChange={setAfter} />
            </div>
            <div className="grid grid-cols-2 gap-5 border-t pt-4">
              <Field label="Tries of Each Test" hint="A model answers differently each time. More tries even that out.">
                <Select value={repeat} onChange={({ target }) => setRepeat(Number(target.value))}>
                  {REPEATS.map((times) => (
                    <option key={times}>{times}</option>
                  ))}
                </Select>
              </Field>
              <Checkbox
                label="Reuse Unchanged Steps"
                hint="A step that the change cannot have touched is taken from the other side, or from today's earlier runs, at no cost."
                checked={reuse}
                onChange={({ target }) => setReuse(target.checked)}
              />
            </div>
            {tests === 0 && <Callout>The draft has no tests yet. Add some on the Tests page.</Callout>}
          </>
        )}
        {on === 'conversations' && count > 0 && (
          <Field
            label="Conversations"
            hint={`The draft answers them again, and the judge holds that against what v${live} really said.`}
          >
            <Select className="w-56" value={count} onChange={({ target }) => setCount(Number(target.value))}>
              {counts.map((option) => (
                <option key={option} value={option}>
                  The latest {option}
                </option>
              ))}
            </Select>
          </Field>
        )}
        {on === 'conversations' && replayable === 0 && (
          <Callout>{live ? `v${live} has had no conversation yet.` : 'Nothing has been published yet.'}</Callout>
        )}
        {start.error && <Callout tone="danger">{errorMessage(start.error)}</Callout>}
        <Button
          type="submit"
          variant="primary"
          className="self-end"
          disabled={(on === 'tests' ? tests : count) === 0}
          loading={start.isPending}
        >
          Compare on {on === 'tests' ? countOf(tests, 'test') : countOf(count, 'conversation')}
        </Button>
      </Card>
    </form>
  )
}
