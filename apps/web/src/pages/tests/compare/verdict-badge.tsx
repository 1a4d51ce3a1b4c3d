import { nameInWords } from '@baton/spec'
import { ArrowDown, ArrowUp } from 'lucide-react'
import { Badge } from '../../../base/ui/badge.tsx'
import type { Report } from '../../../editor/comparisons/use-comparisons.ts'

export type ComparedCase = Report['cases'][number]

export const titleOf = ({ name, title }: ComparedCase): string => (title === name ? nameInWords(name) : title)

function unmoved({ on }: Report, { scores, changes }: ComparedCase): string {
  if (on === 'conversations') return changes.length > 0 ? 'As good' : 'Identical'
  const score = scores?.[0]
  return score === 1 ? 'Both pass' : score === 0 ? 'Both fail' : 'Same'
}

export function VerdictBadge({ report, compared }: { report: Report; compared: ComparedCase }) {
  const { verdict, scores, tries, isUnjudged } = compared
  if (!scores) return <Badge tone="warning">Left out</Badge>
  const passes = report.repeat > 1 && ` ${scores.map((score) => Math.round(score * tries)).join(' → ')} of ${tries}`
  if (verdict === 'not-judged' || (verdict === 'same' && isUnjudged && scores[1] > 0))
    return <Badge tone="warning">Not judged</Badge>
  if (verdict === 'same') return <Badge>{unmoved(report, compared)}</Badge>
  return verdict === 'better' ? (
    <Badge tone="success">
      <ArrowUp /> Better{passes}
    </Badge>
  ) : (
    <Badge tone="danger">
      <ArrowDown /> Worse{passes}
    </Badge>
  )
}
