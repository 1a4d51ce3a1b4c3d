import { Link } from '@tanstack/react-router'
import { ForAdmins } from '../../../base/api/for-admins.tsx'
import { countOf } from '../../../base/format/count-of.ts'
import { Callout } from '../../../base/ui/callout.tsx'
import { tokensOf } from './measures.ts'
import type { Figures } from './use-figures.ts'

interface LeftOutProps {
  rows: Figures['usage']
  /** Follows "which has". */
  reason: string
  remedy: string
}

function LeftOut({ rows, reason, remedy }: LeftOutProps) {
  const models = [...new Set(rows.map(({ model }) => model))].sort()
  if (models.length === 0) return null
  return (
    <Callout className="bg-surface">
      Cost leaves out {countOf(tokensOf(rows), 'token')} of {new Intl.ListFormat('en').format(models)}, which{' '}
      {models.length === 1 ? 'has' : 'have'} {reason}.{' '}
      <ForAdmins>
        <Link to="/settings" hash="prices" className="font-medium text-accent underline">
          {remedy}
        </Link>
      </ForAdmins>
    </Callout>
  )
}

/** Names the models that the cost leaves out, and says why. */
export function UnpricedNotice({ usage, currency }: Pick<Figures, 'usage' | 'currency'>) {
  return (
    <>
      <LeftOut rows={usage.filter(({ price }) => price === 'none')} reason="no price" remedy="Enter prices" />
      <LeftOut
        rows={usage.filter(({ price }) => price === 'unconverted')}
        reason={`a list price in USD but no price in ${currency}`}
        remedy="Enter an exchange rate"
      />
    </>
  )
}
