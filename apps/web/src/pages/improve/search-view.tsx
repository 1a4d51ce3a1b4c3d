import { sameData, valueAt } from '@baton/spec'
import { SEARCH_STOPPED } from '@baton/spec/building'
import { useMutation } from '@tanstack/react-query'
import { Link, useNavigate } from '@tanstack/react-router'
import { CircleAlert, CircleCheck, SearchX, Square } from 'lucide-react'
import { errorMessage } from '../../base/api/error-message.ts'
import { queryClient, type RouterOutputs, trpc, trpcClient } from '../../base/api/trpc.ts'
import { TextChange } from '../../base/changes/text-change.tsx'
import { formatNumber, formatShortMoment, joinFigures } from '../../base/format/run-figures.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { Button } from '../../base/ui/button.tsx'
import { Card } from '../../base/ui/card.tsx'
import { ProgressBar } from '../../base/ui/progress-bar.tsx'
import { Section } from '../../base/ui/section.tsx'
import { Spinner } from '../../base/ui/spinner.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { foldBar } from '../../editor/copilot/bar-state.ts'
import { refreshProposal } from '../../editor/copilot/use-copilot.ts'
import { useDocument, useProjectId } from '../../editor/document/document-store.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { OutOfReach } from '../tests/out-of-reach.tsx'
import { HeldOut } from './held-out.tsx'
import { SearchSteps } from './search-steps.tsx'

type Search = RouterOutputs['improve']['list'][number]

const STATUSES = {
  trying: { tone: 'accent', words: 'Trying' },
  kept: { tone: 'success', words: 'Kept' },
  dropped: { tone: 'neutral', words: 'Dropped' },
  refused: { tone: 'warning', words: 'Refused' },
} as const

export const headlineOf = ({ doing, isStopping, phase, result }: Search): string =>
  isStopping && phase !== 'checking' ? 'Stopping…' : (doing ?? result?.headline ?? 'The search failed')

const onError = (error: unknown) => void toast.error(errorMessage(error))

function Actions({ search: { id, doing, phase, isStopping, result } }: { search: Search }) {
  const projectId = useProjectId()
  const navigate = useNavigate()
  const project = useDocument((document) => document)
  const { name } = project
  const now = isStopping || phase === 'checking'
  const stop = useMutation({
    mutationFn: () => trpcClient.improve.stop.mutate({ projectId, id, now }),
    onError,
    onSettled: () => queryClient.invalidateQueries(trpc.improve.list.pathFilter()),
  })
  const review = useMutation({
    async mutationFn() {
      await trpcClient.improve.propose.mutate({ projectId, id })
      await refreshProposal(projectId)
      foldBar(false)
      await navigate({ to: '/projects/$name', params: { name } })
    },
    onError,
  })
  if (doing) {
    return (
      <Button loading={stop.isPending} onClick={() => stop.mutate()}>
        {!stop.isPending && <Square aria-hidden />} {now ? 'Stop without judging' : 'Stop'}
      </Button>
    )
  }
  if (!result?.isOffered) return null
  if (result.edits.every(({ path, value }) => sameData(valueAt(project, path), value))) {
    return (
      <div className="flex items-center gap-2">
        <Badge tone="success">In the draft</Badge>
        <Button asChild>
          <Link to="/projects/$name/tests" params={{ name }}>
            Open the tests
          </Link>
        </Button>
      </div>
    )
  }
  return (
    <Button variant="primary" loading={review.isPending} onClick={() => review.mutate()}>
      Review on the canvas
    </Button>
  )
}

function Candidates({ search: { candidates, chosen } }: { search: Search }) {
  if (candidates.length === 0) return null
  return (
    <div className="border-t">
      <h4 className="px-4 pt-3 font-medium text-muted text-sm">What it has tried, on the cases that it learns from</h4>
      <ol aria-label="What it has tried" className="divide-y">
        {[...candidates.entries()].map(([index, { title, reason, status, note, parent, text, ...score }]) => (
          <li key={index} className="flex flex-col gap-1.5 px-4 py-3 text-sm">
            <div className="flex flex-wrap items-center gap-2">
              <span dir="auto" className="wrap-anywhere font-medium">
                {index + 1}. {title}
              </span>
              <Badge tone={STATUSES[status].tone}>{chosen === index + 1 ? 'Best' : STATUSES[status].words}</Badge>
              {score.tried > 0 && (
                <span className="ms-auto text-muted tabular-nums">
                  {score.passedBefore} → {score.passed} of {score.tried} cases pass
                </span>
              )}
            </div>
            <p dir="auto" className="wrap-anywhere text-muted">
              {[reason, parent > 0 && `It builds on number ${parent}.`, note].filter(Boolean).join(' ')}
            </p>
            {text &&
              (status === 'kept' || status === 'trying' ? (
                <TextChange {...text} />
              ) : (
                <Section title="The rewrite" className="-my-1 border-t-0 pt-0">
                  <TextChange {...text} />
                </Section>
              ))}
          </li>
        ))}
      </ol>
    </div>
  )
}

function Mark({ search: { doing, failure, result } }: { search: Search }) {
  if (doing) return <Spinner />
  if (failure) return <CircleAlert aria-hidden className="text-danger" />
  return result?.isOffered ? (
    <CircleCheck aria-hidden className="text-success" />
  ) : (
    <SearchX aria-hidden className="text-muted" />
  )
}

/** What to try after a search for wording that has found none. */
function adviceFor({ result, cheaper, cases, candidates, ending }: Search): string | undefined {
  if (!result || result.isOffered || cheaper || ending === SEARCH_STOPPED) return undefined
  if (cases.heldOut > 0 && cases.passed + cases.heldOutPassed === cases.learning + cases.heldOut)
    return 'It learns from failures. Add tests of what the team gets wrong, and search again.'
  if (candidates.length > 0)
    return 'More tests, a larger budget or a stronger model that rewrites may help. If the team lacks a fact or a tool, no wording will.'
}

/** One search: what it is doing or has found, what it has spent, and each change that it has tried. */
export function SearchView({ search, isUnreachable }: { search: Search; isUnreachable?: boolean }) {
  const { doing, spent, budget, cases, result, failure, ending, phase, cheaper } = search
  const advice = adviceFor(search)
  const figures = joinFigures(
    `${formatNumber(spent)} of ${formatNumber(budget)} model calls`,
    cases.heldOut > 0
      ? `${cases.learning} cases to learn from, ${cases.heldOut} held out`
      : `${cases.measured} of ${formatNumber(cases.all)} cases run`,
    formatShortMoment(search.createdAt),
  )
  return (
    <Card>
      <div className="flex flex-col gap-3 p-4">
        <div className="flex flex-wrap items-start gap-2.5">
          <span className="mt-0.75 shrink-0 text-accent *:size-4">
            <Mark search={search} />
          </span>
          <div role="status" className="wrap-anywhere min-w-0 flex-1 basis-64">
            <h3 className="font-semibold text-lg">{headlineOf(search)}</h3>
            <p className="text-muted">{failure ?? result?.summary}</p>
          </div>
          <ForBuilders>
            <Actions search={search} />
          </ForBuilders>
        </div>
        {doing && <SearchSteps goal={cheaper ? 'cheaper' : 'wording'} phase={phase} />}
        {doing && <ProgressBar label="Model calls made" done={spent} total={budget} />}
        {doing && isUnreachable && <OutOfReach what="search" />}
        {result?.heldOut && <HeldOut heldOut={result.heldOut} />}
        {advice && <p>{advice}</p>}
        <div className="text-muted text-sm">
          {result?.heldOut && <p>Why the search ended: {ending}</p>}
          <p>{figures}</p>
        </div>
      </div>
      <Candidates search={search} />
    </Card>
  )
}
