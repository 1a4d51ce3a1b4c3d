import type { RunState } from '@baton/spec'
import { useMemo, useState } from 'react'
import { ResizableGroup, ResizablePanel, ResizeHandle } from '../../base/ui/resizable.tsx'
import type { RunLog } from '../feed/run-log.ts'
import { TraceSummary } from '../trace/trace-summary.tsx'
import { PairDetails } from './pair-details.tsx'
import { PairList } from './pair-list.tsx'
import { pairSpans } from './pair-spans.ts'

/** Two runs step by step, with what differs in the selected step. */
export function PairedSteps({ original, fork, version }: { original: RunState; fork: RunState; version: string }) {
  // The logs change in place, and `version` says when.
  const pairs = useMemo(() => pairSpans(original, fork), [original, fork, version])
  const [key, setKey] = useState<string>()
  const selected = Math.max(
    0,
    pairs.findIndex((pair) => pair.key === key),
  )
  const pair = pairs[selected]
  return (
    <ResizableGroup orientation="vertical">
      <ResizablePanel defaultSize="48%" minSize={60}>
        <PairList original={original} fork={fork} pairs={pairs} selected={selected} onSelect={setKey} />
      </ResizablePanel>
      <ResizeHandle label="Resize the differences" />
      <ResizablePanel minSize={60}>
        {pair && <PairDetails original={original} fork={fork} pair={pair} />}
      </ResizablePanel>
    </ResizableGroup>
  )
}

export function RunHeading({ title, log }: { title: string; log: RunLog }) {
  return (
    <div className="flex min-w-0 items-center gap-2">
      <h3 className="font-semibold">{title}</h3>
      <TraceSummary log={log} />
    </div>
  )
}
