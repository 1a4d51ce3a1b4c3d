import type { ModelSpan } from '@baton/spec'
import { countOf } from '../../../base/format/count-of.ts'
import { formatDuration } from '../../../base/format/run-figures.ts'
import { PlainText } from '../../../base/text/plain-text.tsx'
import { modelTitle, type Setback, setbacksOf } from '../../spans/model-notes.ts'
import { DetailSection } from './detail-section.tsx'
import { Block } from './message-view.tsx'

function headingOf(setback: Setback, namesModel: boolean): string {
  const asked = modelTitle(setback.asked)
  if (setback.kind === 'fallback') return `${asked} failed, so ${modelTitle(setback.next)} took over`
  if (setback.kind === 'queued')
    return `Waited its turn at ${setback.asked.provider}, ${countOf(setback.times, 'time')}`
  const attempt = `Attempt ${setback.attempt}${namesModel ? ` on ${asked}` : ''}`
  if (setback.kind === 'unusable') return `${attempt} was of no use, so the model was asked again`
  return `${attempt} failed${setback.delayMs > 0 ? `, waited ${formatDuration(setback.delayMs)}` : ''}`
}

/** All that came before a call's last attempt: the models that were skipped, and its retries and fallbacks. */
export function ModelSetbacks({ call }: { call: ModelSpan }) {
  const { passedOver = [], retries } = call
  const setbacks = setbacksOf(call)
  const hasFallback = setbacks.some(({ kind }) => kind === 'fallback')
  return (
    <>
      {passedOver.length > 0 && (
        <DetailSection title="Models not asked" value={passedOver}>
          <p className="text-muted text-sm">The call went straight to the fallback {modelTitle(call.firstModel)}.</p>
          {passedOver.map(({ message }, index) => (
            <Block key={index} heading="Down, or not set up">
              <PlainText text={message} />
            </Block>
          ))}
        </DetailSection>
      )}
      {setbacks.length > 0 && (
        <DetailSection title={hasFallback ? 'Retries and fallbacks' : 'Retries'} value={retries}>
          {setbacks.map((setback, index) => (
            <Block key={index} heading={headingOf(setback, hasFallback)}>
              <PlainText text={setback.error.message} />
            </Block>
          ))}
        </DetailSection>
      )}
    </>
  )
}
