import { type RunState, shorten } from '@baton/spec'
import { diffWordsWithSpace } from 'diff'
import { memo } from 'react'
import { PAIR_COLUMNS } from './pair-list.tsx'
import type { SpanPair } from './pair-spans.ts'
import { spanFacts } from './span-facts.ts'

const MAX_CHARS = 20_000
/** Past this, texts have little in common, and marking their words would take long. */
const MAX_EDITS = 400

const Fact = memo(function Fact({ title, before, after }: { title: string; before: string; after: string }) {
  const [left, right] = [shorten(before, MAX_CHARS), shorten(after, MAX_CHARS)]
  const parts = diffWordsWithSpace(left, right, { maxEditLength: MAX_EDITS }) ?? [
    { value: left, removed: true, added: false },
    { value: right, removed: false, added: true },
  ]
  const side = (without: 'added' | 'removed') => (
    <p dir="auto" className="wrap-anywhere self-start whitespace-pre-wrap">
      {parts.map((part, index) => {
        if (part[without]) return null
        if (part.removed)
          return (
            <del key={index} className="rounded-xs bg-danger-soft text-danger no-underline">
              {part.value}
            </del>
          )
        if (part.added)
          return (
            <ins key={index} className="rounded-xs bg-success-soft text-success no-underline">
              {part.value}
            </ins>
          )
        return part.value
      })}
    </p>
  )
  return (
    <section aria-label={title} className={`${PAIR_COLUMNS} gap-y-1`}>
      <h3 className="col-span-3 font-medium text-muted text-sm">
        {title}
        {before === after && <span className="font-normal"> · same in both</span>}
      </h3>
      {side('added')}
      {side('removed')}
    </section>
  )
})

/** One step as each run had it, with what differs first. */
export function PairDetails({ original, fork, pair }: { original: RunState; fork: RunState; pair: SpanPair }) {
  const [before, after] = [spanFacts(original, pair.original), spanFacts(fork, pair.fork)]
  const facts = Object.keys({ ...before, ...after })
    .map((title) => ({ title, before: before[title] ?? '', after: after[title] ?? '' }))
    .filter((fact) => fact.before || fact.after)
    .sort((a, b) => Number(a.before === a.after) - Number(b.before === b.after))
  return (
    <section
      aria-label="Differences"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing that takes the focus
      tabIndex={0}
      className="flex h-full flex-col gap-3 overflow-y-auto py-3 -outline-offset-2"
    >
      {facts.map((fact) => (
        <Fact key={fact.title} {...fact} />
      ))}
    </section>
  )
}
