import { itemAround, itemsOf, ROOT_SPAN_ID, type RunState, type Span, writeJson } from '@baton/spec'
import { diffArrays } from 'diff'
import { spanIdentity } from '../spans/span-title.ts'
import { spanFacts } from './span-facts.ts'

export type Verdict = 'reused' | 'same' | 'changed' | 'new' | 'gone' | 'pending'

/** One step in both runs, or in only one of them. */
export interface SpanPair {
  key: string
  depth: number
  original?: Span
  fork?: Span
  verdict: Verdict
}

type Sides = [original: Span | undefined, fork: Span | undefined]

function childrenOf(state: RunState, span: Span | undefined): Span[] {
  // An item that runs again is logged after those that are reused.
  if (span?.kind === 'agent' && span.forEach) return itemsOf(state, span)
  return span?.childIds.flatMap((id) => state.spans.get(id) ?? []) ?? []
}

/** All items of a list run the same agent, so an item goes by its place. */
const identityOf = (span: Span): string => (itemAround(span.id) === span.id ? span.id : spanIdentity(span))

/** Steps of the same kind and name are paired in order, as the lines of a diff are. */
function align(originals: Span[], forks: Span[]): Sides[] {
  const [left, right] = [originals.values(), forks.values()]
  return diffArrays(originals.map(identityOf), forks.map(identityOf)).flatMap(({ value, added, removed }) =>
    value.map((): Sides => [added ? undefined : left.next().value, removed ? undefined : right.next().value]),
  )
}

/** The steps of a run and of its fork, in reading order. */
export function pairSpans(originalRun: RunState, forkRun: RunState): SpanPair[] {
  function verdictOf([original, fork]: Sides): Verdict {
    if (!fork) return forkRun.endedAt ? 'gone' : 'pending'
    if (!original) return 'new'
    if (fork.reused) return 'reused'
    if (!fork.endedAt) return 'pending'
    return writeJson(spanFacts(originalRun, original)) === writeJson(spanFacts(forkRun, fork)) ? 'same' : 'changed'
  }

  const pairs: SpanPair[] = []
  const roots: Sides = [originalRun.spans.get(ROOT_SPAN_ID), forkRun.spans.get(ROOT_SPAN_ID)]
  const stack = [{ sides: roots, depth: 0 }]
  for (let next = stack.pop(); next; next = stack.pop()) {
    const { sides, depth } = next
    const [original, fork] = sides
    pairs.push({ key: original?.id ?? `fork ${fork?.id}`, depth, original, fork, verdict: verdictOf(sides) })
    const below = align(childrenOf(originalRun, original), childrenOf(forkRun, fork))
    for (const sides of below.reverse()) stack.push({ sides, depth: depth + 1 })
  }
  return pairs
}
