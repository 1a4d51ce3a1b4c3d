import { type RunState, type Span, standInFor, textOf, toolCallsOf, wasNotRun, writeJson } from '@baton/spec'

const asText = (value: unknown): string => (typeof value === 'string' ? value : (writeJson(value, 2) ?? ''))

function particulars(state: RunState, span: Span): Record<string, unknown> {
  const madeUp = standInFor(state, span.id, span.name) || wasNotRun(span) ? 'Made up for this run' : undefined
  switch (span.kind) {
    case 'agent':
      return { Task: span.task, Answer: span.output, Origin: madeUp }
    case 'model': {
      const calls = toolCallsOf(span.message).map((call) => `${call.name} ${call.arguments}`)
      return {
        Response: [textOf(span.message), ...calls].filter(Boolean).join('\n'),
        'Tools on offer': span.tools.map(({ name, description }) => `${name}: ${description}`).join('\n\n'),
        'System message': span.system,
        Model: Object.entries(span.model)
          .map(([key, value]) => `${key}: ${value}`)
          .join('\n'),
      }
    }
    case 'tool': {
      const variables = span.variables?.map(({ name, value }) => `${name} = ${writeJson(value)}`).join('\n')
      return {
        Arguments: span.arguments,
        'Bound inputs': span.inputs,
        Result: span.output,
        'Also told to the model': span.note,
        Origin: madeUp,
        Variables: variables,
      }
    }
    case 'approval':
      return { Decision: [span.decision?.decision, span.decision?.reason].filter(Boolean).join(': ') }
  }
}

/** What two runs are compared by at one step, as text by title. Times and tokens always differ, and are left out. */
export function spanFacts(state: RunState, span: Span | undefined): Record<string, string> {
  const facts = span && { Error: span.error?.message, ...particulars(state, span) }
  return Object.fromEntries(Object.entries(facts ?? {}).map(([title, value]) => [title, asText(value)]))
}
