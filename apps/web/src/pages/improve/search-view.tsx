import { useMutation } from '@tanstack/react-query'
import { useNavigate } from '@tanstack/react-router'
import { CircleAlert, CircleCheck, SearchX } from 'lucide-react'
import { errorMessage } from '../../base/api/error-message.ts'
import { queryClient, type RouterOutputs, trpc, trpcClient } from '../../base/api/trpc.ts'
import { TextChange } from '../../base/changes/text-change.tsx'
import { formatNumber, formatShortMoment, joinFigures } from '../../base/format/run-figures.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { Button } from '../../base/ui/button.tsx'
import { Card } from '../../base/ui/card.tsx'
import { Spinner } from '../../base/ui/spinner.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { foldBar } from '../../editor/copilot/bar-state.ts'
import { refreshProposal } from '../../editor/copilot/use-copilot.ts'
import { getDocument, useProjectId } from '../../editor/document/document-store.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'

type Search = RouterOutputs['improve']['list'][number]

const STATUSES = {
  trying: { tone: 'accent', words: 'Trying' },
  kept: { tone: 'success', words: 'Kept' },
  dropped: { tone: 'neutral', words: 'Dropped' },
  refused: { tone: 'warning', words: 'Refused' },
} as const

export const headlineOf = ({ doing, result }: Search): string => doing ?? result?.headline ?? 'The search failed'

const onError = (error: unknown) => void toast.error(errorMessage(error))

function Bar({ share, isMuted }: { share: number; isMuted?: boolean }) {
  return (
    <div className="h-1.5 overflow-hidden rounded-full bg-active">
      <div
        className={`h-full transition-[width] ${isMuted ? 'bg-subtle' : 'bg-accent-solid'}`}
        style={{ width: `${100 * share}%` }}
      />
    </div>
  )
}

function Actions({ search: { id, doing, phase, isStopping, result } }: { search: Search }) {
  const projectId = useProjectId()
  const navigate = useNavigate()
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
      await navigate({ to: '/projects/$name', params: { name: getDocument().name } })
    },
    onError,
  })
  if (doing) return <Button onClick={() => stop.mutate()}>{now ? 'Stop without judging' : 'Stop'}</Button>
  return (
    result?.isOffered && (
      <Button variant="primary" onClick={() => review.mutate()}>
        Review on the canvas
      </Button>
    )
  )
}

function HeldOut({ heldOut }: { heldOut: NonNullable<NonNullable<Search['result']>['heldOut']> }) {
  const { variants, improved, regressed, detail } = heldOut
  const percent = (share: number) => `${Math.round(100 * share)}%`
  return (
    <div className="flex flex-col gap-2 text-sm">
      <dl className="grid grid-cols-2 gap-4">
        {['Held-out pass rate before', 'With the change'].map((label, side) => {
          const { passRate, interval } = variants[side === 0 ? 0 : 1]
          return (
            <div key={label}>
              <dt className="text-muted">{label}</dt>
              <dd className="flex flex-col gap-1">
                <span>
                  <span className="font-semibold text-lg tabular-nums">{percent(passRate)}</span>{' '}
                  <span className="text-muted">
                    likely {percent(interval.low)} to {percent(interval.high)}
                  </span>
                </span>
                <Bar share={passRate} isMuted={side === 0} />
              </dd>
            </div>
          )
        })}
      </dl>
      <p className="text-muted">{detail}</p>
      {Object.entries({ Better: improved, Worse: regressed }).map(
        ([label, names]) =>
          names.length > 0 && (
            <p key={label} dir="auto" className="wrap-anywhere text-muted">
              <span className="font-medium text-fg">{label}:</span> {names.join(' · ')}
            </p>
          ),
      )}
    </div>
  )
}

function Candidates({ search: { candidates, chosen } }: { search: Search }) {
  if (candidates.length === 0) return null
  return (
    <ol aria-label="What it has tried" className="divide-y border-t">
      {[...candidates.entries()].map(([index, { title, reason, status, note, parent, text, ...score }]) => (
        <li key={index} className="flex flex-col gap-1.5 px-4 py-3 text-sm">
          <div className="flex flex-wrap items-center gap-2">
            <span dir="auto" className="wrap-anywhere font-medium">
              {index + 1}. {title}
            </span>
            <Badge tone={STATUSES[status].tone}>{chosen === index + 1 ? 'Best' : STATUSES[status].words}</Badge>
            {score.tried > 0 && (
              <span className="ms-auto text-muted tabular-nums">
                {score.passed} of {score.tried} pass, {score.passedBefore} before
              </span>
            )}
          </div>
          <p dir="auto" className="wrap-anywhere text-muted">
            {[reason, parent > 0 && `It builds on number ${parent}.`, note].filter(Boolean).join(' ')}
          </p>
          {text && <TextChange {...text} />}
        </li>
      ))}
    </ol>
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

/** One search: what it is doing or has found, what it has spent, and each change that it has tried. */
export function SearchView({ search }: { search: Search }) {
  const { doing, spent, budget, cases, result, failure, ending } = search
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
          <span className="mt-0.5 shrink-0 text-accent *:size-4">
            <Mark search={search} />
          </span>
          <div role="status" className="wrap-anywhere min-w-0 flex-1 basis-64">
            <h3 className="font-semibold">{headlineOf(search)}</h3>
            <p className="text-muted text-sm">{failure ?? result?.summary}</p>
          </div>
          <ForBuilders>
            <Actions search={search} />
          </ForBuilders>
        </div>
        {doing && (
          <div role="progressbar" aria-label="Model calls made" aria-valuenow={spent} aria-valuemax={budget}>
            <Bar share={spent / budget} />
          </div>
        )}
        {result?.heldOut && <HeldOut heldOut={result.heldOut} />}
        {result?.heldOut && <p className="text-muted text-sm">Why the search ended: {ending}</p>}
        <p className="text-muted text-sm">{figures}</p>
      </div>
      <Candidates search={search} />
    </Card>
  )
}
