import { passAll, percent, type Tally } from '@baton/spec'
import { Card } from '../../base/ui/card.tsx'

/** How often all of k tries pass. It shows nothing after a single try. */
export function PassAllRates({ tallies }: { tallies: Tally[] }) {
  const rates = passAll(tallies)
  if (rates.length < 2) return null
  return (
    <Card role="group" aria-label="How often all tries pass" className="flex flex-col gap-3 p-4">
      <div>
        <h3 className="font-semibold">How often all tries pass</h3>
        <p className="text-muted text-sm">
          The chance that a test passes every time in so many tries (pass^k). The faster it falls, the less you can rely
          on the team.
        </p>
      </div>
      <dl className="flex flex-wrap gap-x-8 gap-y-2">
        {rates.map(({ k, rate }) => (
          <div key={k}>
            <dt className="text-muted text-sm">{k === 1 ? 'One try' : `All of ${k}`}</dt>
            <dd className="font-semibold text-lg tabular-nums">{percent(rate)}</dd>
          </div>
        ))}
      </dl>
    </Card>
  )
}
