import { isError, type Problem } from '@baton/spec'
import { CircleAlert, TriangleAlert } from 'lucide-react'

const MAX_SHOWN = 200

/** The problems of a file, in the order of its lines. */
export function ProblemList({ problems }: { problems: Problem[] }) {
  const shown = problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)).slice(0, MAX_SHOWN)
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list has to scroll from the keyboard
    <ul aria-label="Problems" tabIndex={0} className="max-h-80 divide-y overflow-y-auto rounded-lg border bg-sunken">
      {shown.map((problem) => (
        <li key={`${problem.path} ${problem.message}`} className="flex gap-2.5 px-3 py-2.5">
          {isError(problem) ? (
            <CircleAlert role="img" aria-label="Error" className="mt-0.5 size-3.5 shrink-0 text-danger" />
          ) : (
            <TriangleAlert role="img" aria-label="Warning" className="mt-0.5 size-3.5 shrink-0 text-warning" />
          )}
          <div className="wrap-anywhere min-w-0">
            <p className="text-sm">
              {problem.line !== undefined && <span className="me-1.5 font-semibold">Line {problem.line} </span>}
              <span className="font-mono text-muted">{problem.path}</span>
            </p>
            <p>{problem.message}</p>
          </div>
        </li>
      ))}
      {problems.length > shown.length && (
        <li className="px-3 py-2.5 text-muted">…and {problems.length - shown.length} more.</li>
      )}
    </ul>
  )
}
