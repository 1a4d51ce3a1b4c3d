import { isError, type Problem } from '@baton/spec'
import { ArrowRight, CircleAlert, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { getDocument } from '../document/document-store.ts'
import { FieldLink } from './field-link.tsx'
import { messageInWords, placeInWords } from './problem-in-words.ts'

const MAX_SHOWN = 100

interface ProblemListProps<T> {
  problems: T[]
  label?: string
  onFollow: () => void
  /** What stands below a problem's link. */
  details?: (problem: T) => ReactNode
}

/** Each problem is a link that opens its field in the Inspector, or its test. */
export function ProblemList<T extends Problem>({
  problems,
  label = 'Problems',
  onFollow,
  details,
}: ProblemListProps<T>) {
  return (
    <ul aria-label={label} className="flex flex-col">
      {problems.slice(0, MAX_SHOWN).map((problem) => {
        const Icon = isError(problem) ? CircleAlert : TriangleAlert
        return (
          <li key={`${problem.path} ${problem.message}`}>
            <FieldLink
              path={problem.path}
              onFollow={onFollow}
              className="flex gap-2 rounded-md px-2 py-1.5 -outline-offset-2 hover:bg-hover"
            >
              <Icon
                aria-hidden
                className={`mt-0.5 size-3.5 shrink-0 ${isError(problem) ? 'text-danger' : 'text-warning'}`}
              />
              <span className="wrap-anywhere min-w-0">
                <span className="block">{messageInWords(getDocument(), problem)}</span>
                <span title={problem.path} className="block text-accent text-sm">
                  {placeInWords(getDocument(), problem.path)}
                  <ArrowRight aria-hidden className="ms-1 inline size-3" />
                </span>
              </span>
            </FieldLink>
            {details && <div className="ps-7.5 pe-2 pb-2">{details(problem)}</div>}
          </li>
        )
      })}
      {problems.length > MAX_SHOWN && (
        <li className="px-2 py-1.5 text-muted text-sm">…and {problems.length - MAX_SHOWN} more.</li>
      )}
    </ul>
  )
}
