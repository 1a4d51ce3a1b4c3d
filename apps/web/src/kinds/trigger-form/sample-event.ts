const EVENT_FIELD = /\{\{\s*event\.([\w.-]{1,500})\s*\}\}/g

function sampleOf(paths: string[][], key: string): unknown {
  const keys = [...new Set(paths.flatMap((path) => path[0] ?? []))]
  if (keys.length === 0) return `your ${key}`
  const below = (next: string) => paths.flatMap(([first, ...rest]) => (first === next ? [rest] : []))
  if (keys.join() === '0') return [sampleOf(below('0'), key)]
  return Object.fromEntries(keys.map((next) => [next, sampleOf(below(next), next)]))
}

/** A body that has every field that the task uses. */
export function sampleEvent(task: string): object {
  const paths = [...task.matchAll(EVENT_FIELD)].map(([, dotted = '']) => dotted.split('.'))
  const sample = sampleOf(paths, 'event')
  return sample instanceof Object ? sample : { message: 'Hello' }
}
