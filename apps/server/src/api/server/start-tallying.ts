import type { Logger } from 'pino'
import type { RunTallier } from '../../analysis/insights/run-tallier.ts'
import type { TraceExporter } from '../../analysis/telemetry/trace-exporter.ts'
import { repeat } from '../../platform/repeat.ts'

const INTERVAL_MS = 1_000
/** All that a collector can add to a shutdown. */
const LAST_EXPORT_MS = 1_000

/** Starts what follows each run's end: its tally, and then its export. Returns the function that stops both. */
export function startTallying({ tallier, traces }: { tallier: RunTallier; traces?: TraceExporter }, log: Logger) {
  const timing = { intervalMs: INTERVAL_MS, log }
  const stopTallying = repeat({ name: 'Tallying runs', ...timing }, (signal) => tallier.tallyEnded(signal))
  if (!traces) return stopTallying

  // A loop of its own, so that a collector that hangs does not hold up the tallies.
  const deadline = new AbortController()
  const { signal } = deadline
  const stopExporting = repeat({ name: 'Exporting traces', ...timing }, () => traces.exportDue(signal))
  return async () => {
    const timer = setTimeout(() => deadline.abort(), LAST_EXPORT_MS)
    await Promise.all([stopTallying(), stopExporting()])
    // The runs that have only just ended. If this fails, they stay due.
    await tallier
      .tallyEnded(signal)
      .then(() => traces.exportDue(signal))
      .catch(() => {})
    clearTimeout(timer)
  }
}
