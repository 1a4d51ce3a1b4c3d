import { Link } from '@tanstack/react-router'
import { Callout } from '../../ui/callout.tsx'
import { Card } from '../../ui/card.tsx'
import { countOf } from '../../ui/count-of.ts'
import { ForAdmins } from '../accounts/for-admins.tsx'
import { formatDuration, formatNumber } from '../runs/run-figures.ts'
import { costFormat, costOf, failureRate, formatCompact, formatRate, orDash, tokensOf } from './measures.ts'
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

export function Totals({ figures: { total, usage, currency } }: { figures: Figures }) {
  const unpriced = usage.filter(({ cost }) => cost === null)
  const models = [...new Set(unpriced.map(({ model }) => model))].sort()
  const cost = costOf(usage)
  const outputTokens = usage.reduce((sum, row) => sum + row.outputTokens, 0)
  const costNote = cost === null ? 'Nothing is priced' : unpriced.length > 0 ? 'Partly unpriced' : 'At your prices'
  return (
    <>
      <Card role="group" aria-label="Totals">
        <dl className="grid grid-cols-5 divide-x">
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
            note={`${formatCompact(outputTokens)} of them output`}
          />
          <Total name="Cost" value={orDash(cost, costFormat(currency))} note={costNote} />
        </dl>
      </Card>
      {models.length > 0 && (
        <Callout className="bg-surface">
          Cost leaves out {countOf(tokensOf(unpriced), 'token')} of {new Intl.ListFormat('en').format(models)}, which{' '}
          {models.length === 1 ? 'has' : 'have'} no price.{' '}
          <ForAdmins>
            <Link to="/settings" hash="prices" className="font-medium text-accent underline">
              Enter prices
            </Link>
          </ForAdmins>
        </Callout>
      )}
    </>
  )
}
