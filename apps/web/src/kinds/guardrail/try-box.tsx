import { checkGuardrail, type Guardrail, LIMITS, sameData } from '@baton/spec'
import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query'
import { useEffect, useRef, useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { type RouterOutputs, trpcClient } from '../../base/api/trpc.ts'
import { foundInWords } from '../../base/format/found-in-words.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { cn } from '../../base/ui/cn.ts'
import { Textarea } from '../../base/ui/textarea.tsx'
import { useProjectId } from '../../editor/document/document-store.ts'
import { Group } from '../../fields/form/group.tsx'

const TYPING_PAUSE_MS = 200

interface Question {
  guardrail: Guardrail
  text: string
}

type Trial = RouterOutputs['guardrails']['try'] & { given: string }

function Outcome({ trial: { given, found, text, note, isBlocked }, isStale }: { trial: Trial; isStale: boolean }) {
  const verdict = isBlocked ? 'Blocked' : found.length > 0 ? 'Masked' : 'Let through'
  const textClasses = 'wrap-anywhere whitespace-pre-wrap'
  return (
    <div
      aria-busy={isStale}
      className={cn('flex flex-col gap-2 rounded-lg border bg-sunken p-2.5 text-sm', isStale && 'border-dashed')}
    >
      <p className="wrap-anywhere">
        <Badge tone={isBlocked ? 'danger' : found.length > 0 ? 'warning' : 'success'}>{verdict}</Badge>{' '}
        {note?.reason ?? (note?.action === 'pass' ? '' : `Found ${foundInWords(note?.found) || 'nothing'}.`)}
      </p>
      {found.length > 0 && (
        <p dir="auto" className={textClasses}>
          {found.map(({ start, end }, index) => (
            <span key={start}>
              {given.slice(found[index - 1]?.end ?? 0, start)}
              <mark className="rounded-xs bg-warning-line text-fg">{given.slice(start, end)}</mark>
            </span>
          ))}
          {given.slice(found.at(-1)?.end)}
        </p>
      )}
      {(isBlocked || found.length > 0) && (
        <div className="border-t pt-2">
          <p className="text-muted text-xs">What comes out</p>
          <p dir="auto" className={textClasses}>
            {text}
          </p>
        </div>
      )}
    </div>
  )
}

/** Runs the server's own check as one types. A judge costs a model call, so it is asked only on a click. */
export function TryBox({ guardrail }: { guardrail: Guardrail }) {
  const projectId = useProjectId()
  const [text, setText] = useState('')
  const [asked, setAsked] = useState<Question>()
  const isJudged = guardrail.criterion !== undefined
  const isSound = checkGuardrail(guardrail, []).next().done === true
  const isTooLong = text.length > LIMITS.guardrailTrialChars
  const canAsk = isSound && !isTooLong && text.trim() !== ''
  const isCurrent = sameData(asked, { guardrail, text })

  useEffect(() => {
    if (isJudged || !canAsk) return undefined
    const timer = setTimeout(() => setAsked({ guardrail, text }), TYPING_PAUSE_MS)
    return () => clearTimeout(timer)
  }, [guardrail, text, isJudged, canAsk])

  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['guardrail-trial', projectId, asked],
    queryFn: asked
      ? async ({ signal }): Promise<Trial> => ({
          ...(await trpcClient.guardrails.try.mutate({ projectId, ...asked }, { signal })),
          given: asked.text,
        })
      : skipToken,
    placeholderData: isJudged ? undefined : keepPreviousData,
    staleTime: 'static',
    retry: false,
    gcTime: 0,
  })
  const isShown = canAsk && (isCurrent || !isJudged)

  // The box ends the form, so its outcome tends to lie below the edge. One who edits a field above is left there.
  const outcome = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const box = outcome.current?.parentElement
    if ((data || error) && box?.contains(document.activeElement)) outcome.current?.scrollIntoView({ block: 'nearest' })
  }, [data, error])

  return (
    <Group
      title="Try It"
      hint={isJudged ? 'The text goes to the model, and is not stored.' : 'The text is not stored.'}
    >
      <Textarea
        aria-label="Text to try"
        rows={2}
        maxRows={8}
        spellCheck={false}
        placeholder={guardrail.detect?.includes('card') ? 'My card is 4111 1111 1111 1111' : 'Write or paste a text'}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {isJudged && (
        <Button
          className="self-start"
          disabled={!canAsk}
          loading={isFetching}
          onClick={() => (isCurrent ? refetch() : setAsked({ guardrail, text }))}
        >
          Ask the Model
        </Button>
      )}
      <div ref={outcome} role="status" aria-label="Outcome" className="scroll-mb-3 empty:-mt-2">
        {isTooLong && (
          <Callout>Try at most {LIMITS.guardrailTrialChars.toLocaleString('en')} characters at a time.</Callout>
        )}
        {!isSound && text && <Callout>Finish the guardrail above to try it.</Callout>}
        {isShown && error && <Callout tone="danger">{errorMessage(error)}</Callout>}
        {isShown && !error && data && <Outcome trial={data} isStale={!isCurrent || isFetching} />}
      </div>
    </Group>
  )
}
