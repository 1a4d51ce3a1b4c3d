import { Badge } from '../../../base/ui/badge.tsx'
import { Card } from '../../../base/ui/card.tsx'
import { costFormat, costOf, formatCompact, orDash, sumOf, type TokenCount, tokensOf } from './measures.ts'
import type { Figures } from './use-figures.ts'

const COUNTS: [title: string, count: TokenCount][] = [
  ['Input', 'inputTokens'],
  ['Cache read', 'cachedTokens'],
  ['Cache write', 'cacheWriteTokens'],
  ['Output', 'outputTokens'],
  ['Reasoning', 'reasoningTokens'],
]

const PRICES = { own: 'Your price', list: 'List price', unconverted: 'USD only', none: 'No price' }

/** A model that has a price at one provider and none at another has a row for each. */
function byModel(usage: Figures['usage']) {
  const firsts = new Map(usage.map(({ model, price }) => [`${price} ${model}`, { model, price }]))
  return [...firsts]
    .map(([key, { model, price }]) => {
      const rows = usage.filter((row) => row.model === model && row.price === price)
      return { key, model, price, rows, cost: costOf(rows) }
    })
    .sort((a, b) => (b.cost ?? -1) - (a.cost ?? -1) || tokensOf(b.rows) - tokensOf(a.rows))
}

/** What the cost is made of. */
export function ModelTable({ figures: { usage, currency } }: { figures: Figures }) {
  return (
    <Card role="group" aria-labelledby="by-model" tabIndex={0} className="overflow-x-auto p-3.5 pb-2">
      <div className="mb-2 flex flex-wrap items-baseline gap-x-2">
        <h3 id="by-model" className="font-semibold">
          By model
        </h3>
        <p className="text-muted text-sm">Cached tokens are part of the input, and reasoning is part of the output.</p>
      </div>
      <table
        aria-label="By model"
        className="w-full min-w-160 table-fixed whitespace-nowrap text-end text-sm tabular-nums"
      >
        <thead className="text-muted [&_th]:pb-1 [&_th]:font-medium">
          <tr>
            <th className="w-1/3 text-start">Model</th>
            {COUNTS.map(([title]) => (
              <th key={title}>{title}</th>
            ))}
            <th>Cost</th>
          </tr>
        </thead>
        <tbody>
          {byModel(usage).map(({ key, model, price, rows, cost }) => (
            <tr key={key} className="border-t">
              <th scope="row" className="py-2.5 text-start font-medium text-base normal-nums">
                <div className="flex items-center gap-2">
                  <span title={model} className="truncate">
                    {model}
                  </span>
                  <Badge tone={price === 'own' ? 'accent' : cost === null ? 'warning' : 'neutral'}>
                    {PRICES[price]}
                  </Badge>
                </div>
              </th>
              {COUNTS.map(([title, count]) => (
                <td key={title}>{orDash(sumOf(rows, count) || null, formatCompact)}</td>
              ))}
              <td className="font-medium">{orDash(cost, costFormat(currency))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  )
}
