import type { Problem } from '@baton/spec'
import { Callout } from '../../base/ui/callout.tsx'
import { useSelect } from '../../editor/view/builder-view.ts'
import { selectionAt } from '../../editor/view/selection.ts'

const SHOWN_PROBLEMS = 3

export function BlockingProblems({ agentTitle, problems }: { agentTitle: string; problems: Problem[] }) {
  const select = useSelect()
  return (
    <Callout tone="warning">
      <p className="font-semibold">
        {agentTitle} cannot run until {problems.length === 1 ? 'this is' : 'these are'} fixed
      </p>
      <ul className="mt-1 flex flex-col gap-1">
        {problems.slice(0, SHOWN_PROBLEMS).map(({ path, message }) => (
          <li key={path + message}>
            <button
              type="button"
              className="wrap-anywhere text-start underline decoration-warning-line underline-offset-2 hover:decoration-current"
              onClick={() => select(selectionAt(path), { field: path })}
            >
              {message}
            </button>
          </li>
        ))}
        {problems.length > SHOWN_PROBLEMS && <li>…and {problems.length - SHOWN_PROBLEMS} more.</li>}
      </ul>
    </Callout>
  )
}
