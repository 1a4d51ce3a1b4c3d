import { type Attempt, type Check, readJson, type TurnResult } from '@baton/spec'
import { Link } from '@tanstack/react-router'
import { Badge } from '../../base/ui/badge.tsx'
import { Button } from '../../base/ui/button.tsx'
import { Card } from '../../base/ui/card.tsx'
import { Answer } from '../../panels/chat/answer.tsx'
import { RunFiles } from '../../run-view/spans/run-files.tsx'
import { WhyButton } from '../../run-view/why/why-button.tsx'
import { OutcomeIcon } from './outcome.tsx'

function TraceLink({ runId, spanId, children }: { runId: string | undefined; spanId?: string; children: string }) {
  if (!runId) return null
  return (
    <Button asChild variant="link" size="sm">
      <Link to="." search={(search) => ({ ...search, run: runId, span: spanId })}>
        {children}
      </Link>
    </Button>
  )
}

function CheckRow({ check, runId: ofTurn }: { check: Check; runId: string | undefined }) {
  const { outcome, judgedBy, spanId, runId = ofTurn } = check
  const { expected, actual } = check.titled ?? check
  return (
    <li className="flex gap-2 px-3 py-2">
      <OutcomeIcon outcome={outcome} className="mt-0.75" />
      <div className="wrap-anywhere flex min-w-0 flex-1 flex-col items-start gap-1">
        <p>Expected {expected}</p>
        {judgedBy && (
          <Badge tone="model" className="max-w-full">
            <span className="truncate">A model's verdict · {judgedBy}</span>
          </Badge>
        )}
        {(outcome !== 'passed' || judgedBy) && (
          <p dir="auto" className="whitespace-pre-wrap text-muted text-sm">
            {actual}
          </p>
        )}
        {outcome === 'failed' && (
          <TraceLink runId={runId} spanId={spanId}>
            Show in trace
          </TraceLink>
        )}
      </div>
    </li>
  )
}

function Checks({ label, checks, runId }: { label: string; checks: Check[]; runId: string | undefined }) {
  if (checks.length === 0) return null
  const missed = checks.flatMap(({ outcome, expected }) => (outcome === 'failed' ? expected : []))
  return (
    <>
      <ul aria-label={label} className="divide-y">
        {checks.map((check, index) => (
          <CheckRow key={index} check={check} runId={runId} />
        ))}
      </ul>
      {runId && missed.length > 0 && (
        <div className="px-3 py-2 empty:hidden">
          <WhyButton key={runId} runId={runId} expected={`A test expected ${missed.join(', and ')}`} />
        </div>
      )}
    </>
  )
}

/** A typed answer is recorded as JSON, which Markdown would garble. A long one is cut, and stays text. */
function Reply({ text }: { text: string }) {
  if (!/^(?:\{\s*["}]|\[\s*["{\]])/.test(text)) return <Answer value={text} />
  try {
    return <Answer value={readJson(text)} />
  } catch {
    return <p className="whitespace-pre-wrap">{text}</p>
  }
}

function Turn({ turn, number }: { turn: TurnResult; number: number }) {
  const { message, writtenBy, attachments, reply, files, runId, checks } = turn
  // A message of files alone is recorded as their names.
  const isOnlyNames = message === attachments?.map(({ name }) => name).join(', ')
  return (
    <Card className="divide-y">
      <div className="wrap-anywhere flex flex-col gap-1.5 px-3 py-2.5">
        <div className="flex items-center justify-between text-sm">
          <span className="min-w-0 truncate">
            <span className="font-medium">Turn {number}</span>
            {writtenBy && <span className="text-muted"> · customer played by {writtenBy}</span>}
          </span>
          <TraceLink runId={runId}>View Trace</TraceLink>
        </div>
        <RunFiles label="Attachments" runId={runId} files={attachments} />
        <p dir="auto" className="whitespace-pre-wrap rounded-lg bg-accent-soft px-2.5 py-1.5 empty:hidden">
          {!isOnlyNames && message}
        </p>
        {reply && (
          <div className="min-w-0 px-2.5">
            <Reply text={reply} />
          </div>
        )}
        <RunFiles label="Files it made" runId={runId} files={files} />
      </div>
      <Checks
        label={`Expectations of turn ${number}`}
        checks={checks.filter(({ isOverall }) => !isOverall)}
        runId={runId}
      />
    </Card>
  )
}

/** Each turn of an attempt: what was said, what was expected, and what happened. */
export function AttemptView({ attempt }: { attempt: Attempt }) {
  const last = attempt.turns.at(-1)
  const overall = last?.checks.filter(({ isOverall }) => isOverall) ?? []
  const isBlank = ({ message, checks }: TurnResult) => !message && checks.every(({ isOverall }) => isOverall)
  return (
    <>
      {attempt.turns.map((turn, index) => !isBlank(turn) && <Turn key={index} turn={turn} number={index + 1} />)}
      {overall.length > 0 && (
        <Card className="divide-y">
          <p className="px-3 py-2.5 font-medium text-sm">The whole conversation</p>
          <Checks label="Expectations of the whole conversation" checks={overall} runId={last?.runId} />
        </Card>
      )}
    </>
  )
}
