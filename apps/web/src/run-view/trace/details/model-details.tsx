import { type FinishReason, type ModelSpan, modelRequestOf, originOf, plainMessage, spanOfKind } from '@baton/spec'
import { countOf } from '../../../base/format/count-of.ts'
import { PlainText } from '../../../base/text/plain-text.tsx'
import { Callout } from '../../../base/ui/callout.tsx'
import { useRunClock } from '../../feed/use-run-clock.ts'
import type { DetailProps } from '../../spans/detail-props.ts'
import { isThinking, waitNote } from '../../spans/model-notes.ts'
import { ReasoningFold } from '../../spans/reasoning-fold.tsx'
import { spanDurationMs } from '../../spans/span-time.ts'
import { DetailSection } from './detail-section.tsx'
import { AssistantContent, Block, MessageView } from './message-view.tsx'
import { ModelSetbacks } from './model-setbacks.tsx'
import { RecalledTurns } from './recalled-turns.tsx'

const EARLY_ENDS: Partial<Record<FinishReason, string>> = {
  length: 'The response was cut off at the token limit. A tool call that was cut off is not run.',
  'content-filter': "The provider's content filter ended the response.",
}

function Notices({ span }: { span: ModelSpan }) {
  const notices = [
    span.finishReason && EARLY_ENDS[span.finishReason],
    span.feedback && 'This answer did not fit its type, and was rejected.',
    span.lastIteration && "This was the agent's last iteration, so the model was asked to answer with what it had.",
    span.compaction &&
      "The model's context overflowed, so old turns were dropped and tool results and files shortened.",
  ]
  return notices.filter(Boolean).map((notice) => (
    <Callout key={notice} tone="warning">
      {notice}
    </Callout>
  ))
}

/** What a call that has no whole response has sent, or whom it waits for. */
function ResponseSoFar({ log, span }: Omit<DetailProps<ModelSpan>, 'runId'>) {
  const wait = waitNote(log, span, spanDurationMs(span, log.pauses, useRunClock(log.state)))
  const [text, reasoning] = [log.textOf(span), log.reasoningOf(span)]
  if (!text && !reasoning) return wait && <p className="text-muted text-sm">{wait}</p>
  return (
    <DetailSection title="Response so far" value={reasoning ? { reasoning, text } : text}>
      {reasoning && <ReasoningFold text={reasoning} isLive={isThinking(log, span)} />}
      {text && <PlainText text={text} />}
    </DetailSection>
  )
}

export function ModelDetails({ runId, log, span }: DetailProps<ModelSpan>) {
  const message = span.message && plainMessage(span.message)
  const { adaptations, feedback, tools } = span
  const agent = spanOfKind(log.state, 'agent', span.parentId)
  const isSummary = span.purpose === 'summary'
  return (
    <>
      {isSummary && agent && (
        <p className="text-muted text-sm">
          The memory of {agent.name} was full, so this call folds {countOf(agent.overflowTurns ?? 0, 'older turn')} into
          its summary. It is not one of the agent's iterations.
        </p>
      )}
      <Notices span={span} />
      {!!span.withheld?.length && (
        <DetailSection title="Tools not on offer" value={span.withheld}>
          {span.withheld.map(({ name, reason, when }) => (
            <Block key={name} heading={name}>
              <PlainText text={reason} />
              {when && <PlainText text={when} className="font-mono text-sm [font-variant-ligatures:none]" />}
            </Block>
          ))}
        </DetailSection>
      )}
      {message && (
        <DetailSection title={isSummary ? 'New summary' : 'Response'} value={message}>
          <AssistantContent message={message} />
        </DetailSection>
      )}
      {!message && <ResponseSoFar log={log} span={span} />}
      {feedback && <DetailSection title="Feedback on the answer" value={feedback} />}
      <ModelSetbacks call={span} />
      {!!adaptations?.length && (
        <DetailSection title="Changes to the request" value={adaptations}>
          <ul className="flex list-disc flex-col gap-0.5 ps-4 marker:text-subtle">
            {adaptations.map((sentence) => (
              <li key={sentence}>
                <PlainText text={sentence} />
              </li>
            ))}
          </ul>
        </DetailSection>
      )}
      {agent && (
        <RecalledTurns runId={runId} agent={originOf(log.state, agent)}>
          {(turns) => {
            const { system, messages: sent } = modelRequestOf(log.state, span, turns)
            const messages = sent.map(plainMessage)
            return (
              <DetailSection title="Messages" value={[{ role: 'system', text: system }, ...messages]}>
                <Block heading="System">
                  <PlainText text={system} />
                </Block>
                <MessageView runId={runId} messages={messages} />
              </DetailSection>
            )
          }}
        </RecalledTurns>
      )}
      {!!span.omitted?.length && (
        <DetailSection title="Instructions left out" value={span.omitted}>
          {span.omitted.map(({ when, fault }, index) => (
            <Block key={index} heading={`Only when ${when}`}>
              <PlainText text={fault ? `This could not be evaluated. ${fault}` : 'This did not hold.'} />
            </Block>
          ))}
        </DetailSection>
      )}
      {!isSummary && (
        <DetailSection title="Tools on offer" value={tools}>
          {tools.length === 0 && <p className="text-subtle italic">None</p>}
          {tools.map(({ name, description }) => (
            <Block key={name} heading={name}>
              <PlainText text={description} />
            </Block>
          ))}
        </DetailSection>
      )}
      <DetailSection title="Model" value={{ ...span.model, finishReason: span.finishReason }} />
    </>
  )
}
