import { foldEvents, type TraceSpan, writeJson } from '@baton/spec'
import { unlessTooLarge } from '../../runtime/log/read-log.ts'
import type { RunService } from '../../runtime/runs/run-service.ts'
import { paidResponses } from '../insights/paid-responses.ts'

/** A trace goes in one request, and collectors refuse much larger ones. */
const MAX_CONTENT_BYTES = 16 * 1024 * 1024

async function readContent(runs: RunService, runId: string) {
  const run = await runs.foldWhole(runId, MAX_CONTENT_BYTES).catch(unlessTooLarge)
  if (!run) return undefined
  const content: TraceSpan[] = []
  let bytes = 0
  for await (const span of runs.spansOf(run)) {
    bytes += Buffer.byteLength(writeJson(span))
    if (bytes > MAX_CONTENT_BYTES) return undefined
    content.push(span)
  }
  return { state: run.state, content }
}

/** What is exported of a run. Content that is too large is left out, and so is a run whose very outline is. */
export async function readTrace(runs: RunService, runId: string, withContent: boolean) {
  const outline = await runs.events(runId, 'outline').catch(unlessTooLarge)
  if (!outline) return undefined
  const whole = withContent ? await readContent(runs, runId) : undefined
  return {
    head: await runs.head(runId),
    responses: paidResponses(outline),
    ...(whole ?? { state: foldEvents(outline) }),
  }
}
