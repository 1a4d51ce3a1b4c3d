import type { ToolSpan } from '@baton/spec'
import { PlainText } from '../../../base/text/plain-text.tsx'
import { ValueView } from '../../../base/text/value-view.tsx'
import { Callout } from '../../../base/ui/callout.tsx'
import { cn } from '../../../base/ui/cn.ts'
import { DetailSection } from './detail-section.tsx'
import { FilesSection } from './files-section.tsx'
import { Block } from './message-view.tsx'

const LEVELS = { info: '', warn: 'text-warning', error: 'text-danger', request: 'text-muted' }

/** All that came of a tool call but its error. A call that was only tested has no run. */
export function CallResult({ runId, span }: { runId?: string; span: ToolSpan }) {
  const { inputs, output, note, report, writes, variables, setFault } = span
  const { log, sources } = report ?? {}
  const { set = {}, removed = [] } = writes?.context ?? {}
  return (
    <>
      {setFault && <Callout tone="warning">No variable was changed. {setFault}</Callout>}
      {!!variables?.length && (
        <DetailSection title="Variables set" value={variables}>
          {variables.map(({ name, value, previous }) => (
            <Block key={name} heading={name}>
              <ValueView value={{ now: value, was: previous === undefined ? 'Its default' : previous }} />
            </Block>
          ))}
        </DetailSection>
      )}
      {inputs && <DetailSection title="Bound inputs" value={inputs} />}
      {output !== undefined && <DetailSection title="Result" value={output} />}
      <FilesSection title="Files it returned" runId={runId} files={span.files} />
      {note && <DetailSection title="Also told to the model" value={note} />}
      {log && (
        <DetailSection title="Log" value={log}>
          {log.map(({ level, text }, index) => (
            <PlainText key={index} text={text} className={cn('font-mono text-sm', LEVELS[level])} />
          ))}
        </DetailSection>
      )}
      {!!sources?.length && (
        <DetailSection title="Sources" value={sources}>
          {sources.map(({ title, location, text }, index) => (
            <Block key={index} heading={[title, location].filter(Boolean).join(', ')}>
              <PlainText text={text} />
            </Block>
          ))}
        </DetailSection>
      )}
      {Object.keys(set).length > 0 && <DetailSection title="Set in the context" value={set} />}
      {removed.length > 0 && <DetailSection title="Removed from the context" value={removed} />}
    </>
  )
}
