import { Session } from 'node:inspector/promises'
import { getHeapStatistics } from 'node:v8'

const INTERVAL_MS = 10_000
const WORTH_BYTES = 32 * 1024 * 1024
/** The share of time that the chores alone keep a process busy stays below this. */
const AT_REST = 0.1

const heapBytes = () => getHeapStatistics().total_heap_size

/**
 * Gives memory back once a burst of work is over. V8 lets the heap grow to four times what it needs, and would keep that
 * until the next burst. Unlike `gc()`, the inspector's collection also shrinks the heap. Its session opens no port.
 */
export function collectAtRest(): void {
  const session = new Session()
  session.connect()
  let keptBytes = 0
  let before = performance.eventLoopUtilization()
  setInterval(async () => {
    const { utilization } = performance.eventLoopUtilization(before)
    before = performance.eventLoopUtilization()
    if (utilization > AT_REST || heapBytes() < keptBytes + WORTH_BYTES) return
    await session.post('HeapProfiler.collectGarbage')
    keptBytes = heapBytes()
  }, INTERVAL_MS).unref()
}
