import { type CaseAsTest, type CaseFault, inNaturalOrder, toolOfCall } from '@baton/spec'
import { countOf } from '../../base/format/count-of.ts'
import { joinFigures } from '../../base/format/run-figures.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { Callout } from '../../base/ui/callout.tsx'

const SHOWN = 5
const CHANGES = { new: 'New', updated: 'Updated', unchanged: 'Unchanged' }

function CaseRow({ name, test: { title, turns }, change }: CaseAsTest) {
  const { message, expect: { calls, contains, judge } = {} } = turns?.[0] ?? {}
  const expected = joinFigures(
    calls && `Calls ${calls.map(toolOfCall).join(', ')}`,
    contains && `Contains ${contains.map((phrase) => `“${phrase}”`).join(', ')}`,
    judge && `Judge: ${judge}`,
  )
  return (
    <tr className="border-t align-top *:px-2 *:py-1.5">
      {[title ?? name, message, expected || 'An answer'].map((text, index) => (
        <td key={index}>
          <bdi className="wrap-anywhere line-clamp-2">{text}</bdi>
        </td>
      ))}
      <td className="text-end">
        <Badge tone={change === 'unchanged' ? 'neutral' : 'accent'}>{CHANGES[change]}</Badge>
      </td>
    </tr>
  )
}

/** What importing a file would do: what is wrong with it, and its first cases, with those that replace a test in front. */
export function CasesPreview({
  tests,
  faults,
  ignored,
}: {
  tests: CaseAsTest[]
  faults: CaseFault[]
  ignored: string[]
}) {
  const those = (wanted: CaseAsTest['change']) => tests.filter(({ change }) => change === wanted)
  const groups = (['updated', 'new', 'unchanged'] as const).map((change) => ({ change, cases: those(change) }))
  const counts = groups.map(({ change, cases: { length } }) => length > 0 && `${length.toLocaleString('en')} ${change}`)
  const lines = faults.map(({ place, message }) => `${place}: ${message}`).sort(inNaturalOrder)
  return (
    <>
      {lines.length > 0 && (
        <Callout tone="warning">
          <p className="font-medium">
            {countOf(lines.length, 'row has a mistake, and is', 'rows have mistakes, and are')} left out.
          </p>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
          <ul aria-label="Mistakes" tabIndex={0} className="max-h-24 overflow-y-auto">
            {lines.map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ul>
        </Callout>
      )}
      {ignored.length > 0 && <Callout>These columns are ignored: {ignored.join(', ')}.</Callout>}
      {tests.length > 0 && (
        <table className="w-full table-fixed text-sm">
          <caption className="pb-1.5 text-start font-medium text-base">
            {countOf(tests.length, 'case')}: {counts.filter(Boolean).join(', ')}
            {tests.length > SHOWN && <span className="font-normal text-muted"> · the first {SHOWN} are shown</span>}
          </caption>
          <thead className="text-muted">
            <tr className="*:px-2 *:pb-1 *:text-start *:font-medium">
              <th className="w-1/5">Name</th>
              <th>Message</th>
              <th>Expects</th>
              <th className="w-24">
                <span className="sr-only">Change</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {groups
              .flatMap(({ cases }) => cases)
              .slice(0, SHOWN)
              .map((each) => (
                <CaseRow key={each.name} {...each} />
              ))}
          </tbody>
        </table>
      )}
    </>
  )
}
