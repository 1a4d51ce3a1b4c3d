import { type PlainMessage, parseArguments } from '@baton/spec'
import type { ReactNode } from 'react'
import { Marked, PlainText } from '../../../base/text/plain-text.tsx'
import { ValueView } from '../../../base/text/value-view.tsx'
import { ReasoningFold } from '../../spans/reasoning-fold.tsx'
import { RunFiles } from '../../spans/run-files.tsx'

export function Block({ heading, children }: { heading: string; children: ReactNode }) {
  return (
    <div className="flex flex-col gap-0.5 rounded-md border bg-sunken px-2.5 py-1.5 not-first:mt-1.5">
      <p className="wrap-anywhere font-medium text-muted text-xs">
        <Marked text={heading} />
      </p>
      {children}
    </div>
  )
}

export function AssistantContent({ message: { text, reasoning, toolCalls = [] } }: { message: PlainMessage }) {
  return (
    <div className="flex flex-col gap-1.5">
      {reasoning && <ReasoningFold text={reasoning} className="-my-1" />}
      {(text || toolCalls.length === 0) && <ValueView value={text} />}
      {toolCalls.map((call) => (
        <div key={call.id} className="border-tool-solid border-s-2 ps-2">
          <p className="wrap-anywhere text-sm">
            <span className="text-muted">Calls</span> <Marked text={call.name} />
          </p>
          <ValueView value={parseArguments(call) ?? call.arguments} />
        </div>
      ))}
    </div>
  )
}

/** Messages as a model reads them. A tool's result is headed by the tool's name. */
export function MessageView({ runId, messages }: { runId: string; messages: PlainMessage[] }) {
  const calledTools = new Map<string, string>()
  return messages.map((message, index) => {
    const key = `${index}`
    if (message.role === 'assistant') {
      for (const { id, name } of message.toolCalls ?? []) calledTools.set(id, name)
      return (
        <Block key={key} heading="Assistant">
          <AssistantContent message={message} />
        </Block>
      )
    }
    return (
      <Block
        key={key}
        heading={message.role === 'user' ? 'User' : `Result of ${calledTools.get(message.callId ?? '')}`}
      >
        <PlainText text={message.text} />
        <RunFiles label="Files" runId={runId} files={message.files} className="my-0.5" />
      </Block>
    )
  })
}
