import { Link } from '@tanstack/react-router'
import { ChevronRight } from 'lucide-react'
import { formatShortMoment } from '../../../base/format/run-figures.ts'
import { Badge } from '../../../base/ui/badge.tsx'
import { Card } from '../../../base/ui/card.tsx'
import { comparisonLabel } from '../../../editor/comparisons/describe-comparison.ts'
import type { ComparisonHead } from '../../../editor/comparisons/use-comparisons.ts'

const STATES = { running: 'Running', stopped: 'Stopped', interrupted: 'Interrupted' }

export function EarlierComparisons({ comparisons }: { comparisons: ComparisonHead[] }) {
  return (
    <section aria-label="Earlier comparisons" className="flex flex-col gap-2">
      <h3 className="font-medium text-muted text-sm">Earlier comparisons</h3>
      <Card className="divide-y overflow-hidden">
        {comparisons.map((head) => (
          <Link
            key={head.id}
            from="/projects/$name/tests/compare"
            to="."
            search={{ id: String(head.id) }}
            className="flex h-10 items-center gap-2 px-4 -outline-offset-2 hover:bg-hover"
          >
            <span className="me-auto truncate">{comparisonLabel(head)}</span>
            {head.status !== 'completed' && (
              <Badge tone={head.status === 'running' ? 'accent' : 'neutral'}>{STATES[head.status]}</Badge>
            )}
            <time dateTime={head.createdAt} className="shrink-0 text-muted text-sm">
              {formatShortMoment(head.createdAt)}
            </time>
            <ChevronRight aria-hidden className="size-3.5 shrink-0 text-muted rtl:rotate-180" />
          </Link>
        ))}
      </Card>
    </section>
  )
}
