import { sameData } from '@baton/spec'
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
import { useLiveVersion } from '../../../editor/versions/use-live-version.ts'
import { TooFewTests } from '../too-few-tests.tsx'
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
  const { version: live, isBehind } = useLiveVersion() ?? {}
  const tests = useDocument((project) => Object.keys(project.tests ?? {}).length)
  const replayable = useReplayable()
  const start = useStartComparison()
  const [on = tests > 0 ? 'tests' : 'conversations', setOn] = useState<(typeof MATERIALS)[number]['value']>()
  const [before, setBefore] = useState<SideValues>({ version: older ?? String(live ?? DRAFT) })
  const [after, setAfter] = useState<SideValues>({ version: newer ?? DRAFT })
  const [repeat, setRepeat] = useState(1)
  const [reuse, setReuse] = useState(false)
  const counts = [...new Set(COUNTS.map((count) => Math.min(count, replayable ?? 0)))]
  const [count = counts[0] ?? 0, setCount] = useState<number>()
  // A draft with no unpublished change is the live version.
  const teamOf = (side: SideValues) =>
    sideRequest(side.version === String(live) && !isBehind ? { ...side, version: DRAFT } : side)
  const isSame = sameData(teamOf(before), teamOf(after))

  function submit(event: FormEvent): void {
    event.preventDefault()
    const handlers = { onSuccess: onStarted }
    if (on === 'conversations') start.mutate({ on, count }, handlers)
    else start.mutate({ on, sides: [sideRequest(before), sideRequest(after)], repeat, reuse }, handlers)
  }
  if (tests === 0 && !replayable) {
    return (
      <Card>
        <TooFewTests
          title="Compare needs tests"
          description="It runs your tests on both sides, and this project has none yet. Once a published version has had conversations, it can replay those too."
        />
      </Card>
    )
  }
  return (
    <Card>
      <form aria-label="New comparison" className="flex flex-col gap-4 p-4" onSubmit={submit}>
        <div className="flex flex-wrap items-center justify-between gap-2">
          <h3 className="font-semibold">New comparison</h3>
          <SegmentedControl label="Compare on" value={on} onChange={setOn} options={MATERIALS} />
        </div>
        {on === 'tests' && (
          <>
            <div className="grid gap-3 sm:grid-cols-2">
              <SideFields title="Before" values={before} onChange={setBefore} />
              <SideFields title="After" values={after} onChange={setAfter} />
            </div>
            {isSame && (
              <Callout>
                Both sides are the same, so this would show only how much the answers vary.{' '}
                {live
                  ? 'Choose another version or model, or change the draft.'
                  : 'Choose another model for one side, or publish a version and then change the draft.'}
              </Callout>
            )}
            <div className="grid gap-4 sm:grid-cols-2">
              <Field label="Tries of Each Test" hint="A model answers differently each time. More tries even that out.">
                <Select className="w-24" value={repeat} onChange={({ target }) => setRepeat(Number(target.value))}>
                  {REPEATS.map((times) => (
                    <option key={times}>{times}</option>
                  ))}
                </Select>
              </Field>
              <Checkbox
                label="Reuse Unchanged Steps"
                hint="Saves model calls. A step that the change cannot have touched is taken from the other side, or from today's earlier runs."
                checked={reuse}
                onChange={({ target }) => setReuse(target.checked)}
              />
            </div>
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
        {on === 'tests' && tests === 0 && <Callout>The draft has no tests yet. Add some under All tests.</Callout>}
        {start.error && <Callout tone="danger">{errorMessage(start.error)}</Callout>}
        <Button
          type="submit"
          variant="primary"
          className="self-start"
          disabled={(on === 'tests' ? tests : count) === 0}
          loading={start.isPending}
        >
          Compare on {on === 'tests' ? countOf(tests, 'test') : countOf(count, 'conversation')}
        </Button>
      </form>
    </Card>
  )
}
