import { testLabel, testTitle } from '@baton/spec'
import { Link } from '@tanstack/react-router'
import type { RouterOutputs } from '../../base/api/trpc.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { useDocument } from '../../editor/document/document-store.ts'
import { BAND, RateBar } from '../tests/rate-bar.tsx'

type Figures = NonNullable<NonNullable<RouterOutputs['improve']['list'][number]['result']>['heldOut']>

const NAMED = 8

/** A search knows its cases by their titles. Each that is still one test of the draft leads there. */
function Cases({ label, titles }: { label: 'Better' | 'Worse'; titles: string[] }) {
  const project = useDocument((document) => document)
  if (titles.length === 0) return null
  const names = Object.keys(project.tests ?? {})
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
      <Badge tone={label === 'Better' ? 'success' : 'danger'}>{label}</Badge>
      {titles.slice(0, NAMED).map((title, index) => {
        const [test, twin] = names.filter((name) => testTitle(project, name) === title)
        return (
          <bdi key={index} className="max-w-56 truncate">
            {test && !twin ? (
              <Link
                to="/projects/$name/tests"
                params={{ name: project.name }}
                search={{ test }}
                className="text-accent -outline-offset-1 hover:underline"
              >
                {testLabel(test, project.tests?.[test]?.title)}
              </Link>
            ) : (
              title
            )}
          </bdi>
        )
      })}
      {titles.length > NAMED && <span className="text-muted">and {titles.length - NAMED} more</span>}
    </div>
  )
}

/** How a search's best change did on the cases that it had not seen. */
export function HeldOut({ heldOut: { variants, improved, regressed, detail } }: { heldOut: Figures }) {
  return (
    <div className="flex flex-col gap-2 rounded-lg border bg-sunken p-3 text-sm">
      <h4 className="font-medium">Pass rate on the held-out cases, which the search never saw</h4>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] items-center gap-x-4 gap-y-1">
        {([0, 1] as const).map((side) => (
          <div key={side} className="contents">
            <dt className="text-muted">{side === 0 ? 'Before' : 'With the change'}</dt>
            <dd>
              <RateBar {...variants[side]} />
            </dd>
          </div>
        ))}
      </dl>
      <p className="text-muted">
        {detail} {BAND}
      </p>
      <Cases label="Worse" titles={regressed} />
      <Cases label="Better" titles={improved} />
    </div>
  )
}
