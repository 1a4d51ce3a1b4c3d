import { totalOf } from '@baton/spec'
import { MIN_IMPROVE_CASES } from '@baton/spec/building'
import { Link } from '@tanstack/react-router'
import { Sparkles } from 'lucide-react'
import { countOf } from '../../base/format/count-of.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { useDocument } from '../../editor/document/document-store.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import type { Suite } from './use-suites.ts'

const FILLS = { passed: 'bg-success-solid', failed: 'bg-danger-solid', 'not-judged': 'bg-warning-solid' } as const

/** A suite's outcomes at a glance, and what to do about them. */
export function SuiteVerdict({ suite: { tally, status, simulated, models } }: { suite: Suite }) {
  const name = useDocument((project) => project.name)
  const isImprovable = useDocument((project) => Object.keys(project.tests ?? {}).length >= MIN_IMPROVE_CASES)
  const hasEnded = status !== 'running'
  return (
    <>
      <div aria-hidden className="mb-1 flex h-2 shrink-0 gap-px overflow-hidden rounded-full bg-active">
        {(Object.keys(FILLS) as (keyof typeof FILLS)[]).map(
          (outcome) =>
            tally[outcome] > 0 && (
              <div
                key={outcome}
                className={`min-w-1 ${FILLS[outcome]}`}
                style={{ width: `${(100 * tally[outcome]) / totalOf(tally)}%` }}
              />
            ),
        )}
      </div>
      {hasEnded && simulated && (
        <Callout>
          Dry run makes up its answers and cannot judge any, so this tries only the wiring. Connect a model in{' '}
          <Link to="/settings" className="font-medium underline">
            Settings
          </Link>{' '}
          to test what the team says.
        </Callout>
      )}
      {hasEnded && !simulated && tally.failed > 0 && models.length > 0 && isImprovable && (
        <ForBuilders>
          <div className="flex items-center gap-3 text-muted text-sm">
            <p className="flex-1">
              {countOf(tally.failed, 'test')} failed. If wording is at fault, Baton can search for better.
            </p>
            <Button asChild size="sm">
              <Link to="/projects/$name/tests/improve" params={{ name }}>
                <Sparkles aria-hidden /> Look for a fix
              </Link>
            </Button>
          </div>
        </ForBuilders>
      )}
    </>
  )
}
