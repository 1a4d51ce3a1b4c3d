import { countOf } from '../../../base/format/count-of.ts'
import { formatDuration, formatNumber } from '../../../base/format/run-figures.ts'
import { Card } from '../../../base/ui/card.tsx'
import { costFormat, costOf, failureRate, formatCompact, formatRate, orDash, sumOf, tokensOf } from './measures.ts'
import { UnpricedNotice } from './unpriced-notice.tsx'
import type { Figures } from './use-figures.ts'

function Total({ name, value, note }: { name: string; value: string; note: string }) {
  return (
    <div className="min-w-0 px-3.5 py-2.5">
      <dt className="text-muted text-sm">{name}</dt>
      <dd className="truncate font-semibold text-xl tabular-nums tracking-tight">{value}</dd>
      <dd className="truncate text-muted text-sm">{note}</dd>
    </div>
  )
}

function costNote(usage: Figures['usage']): string {
  const has = (price: Figures['usage'][number]['price']) => usage.some((row) => row.price === price)
  if (!has('own') && !has('list')) return 'Nothing is priced'
  if (usage.some(({ cost }) => cost === null)) return 'Partly unpriced'
  if (!has('own')) return 'At list prices'
  return has('list') ? 'List and your prices' : 'At your prices'
}

/** The tokens that are priced apart, where a provider has reported any. */
function TokenParts({ usage }: { usage: Figures['usage'] }) {
  const parts = [
    { name: 'Cache read', count: sumOf(usage, 'cachedTokens'), of: 'input' },
    { name: 'Cache write', count: sumOf(usage, 'cacheWriteTokens'), of: 'input' },
    { name: 'Reasoning', count: sumOf(usage, 'reasoningTokens'), of: 'output' },
  ] as const
  if (!parts.some(({ count }) => count > 0)) return null
  return (
    <dl className="flex flex-wrap gap-x-6 gap-y-1 border-t px-3.5 py-2 text-muted text-sm tabular-nums">
      {parts
        .filter(({ count }) => count > 0)
        .map(({ name, count, of }) => (
          <div key={name} className="flex gap-1.5">
            <dt>{name}</dt>
            <dd>
              <span className="font-semibold text-fg">{formatCompact(count)}</span> ·{' '}
              {formatRate(count / sumOf(usage, `${of}Tokens`))} of {of}
            </dd>
          </div>
        ))}
    </dl>
  )
}

export function Totals({ figures: { total, usage, currency } }: { figures: Figures }) {
  return (
    <>
      <Card role="group" aria-label="Totals">
        <dl className="grid @xl:grid-cols-5 grid-cols-2 @xl:divide-x">
          <Total name="Runs" value={formatNumber(total.count)} note={`${formatNumber(total.completed)} completed`} />
          <Total name="Failed" value={orDash(failureRate(total), formatRate)} note={countOf(total.failed, 'run')} />
          <Total
            name="Median latency"
            value={orDash(total.latencyMs?.[0], formatDuration)}
            note={total.latencyMs ? `95% within ${formatDuration(total.latencyMs[1])}` : ''}
          />
          <Total
            name="Tokens"
            value={formatCompact(tokensOf(usage))}
            note={`${formatCompact(sumOf(usage, 'outputTokens'))} of them output`}
          />
          <Total name="Cost" value={orDash(costOf(usage), costFormat(currency))} note={costNote(usage)} />
        </dl>
        <TokenParts usage={usage} />
      </Card>
      <UnpricedNotice usage={usage} currency={currency} />
    </>
  )
}
