import {
  approvalSpanId,
  assistantMessage,
  type EventFields,
  type EventType,
  type NewEvent,
  newEvent,
  ROOT_SPAN_ID,
  type RunEvent,
  subAgentSpanId,
} from '@baton/spec'
import { RunLog } from '../feed/run-log.ts'

/** Writes a run's log for a test, on a clock that starts at 0. It opens with the agent `lead` at work. */
export class LogScript {
  readonly events: RunEvent[] = []
  readonly log = new RunLog()
  private nowMs = 0

  constructor(top: Partial<EventFields['agent.started']> = {}) {
    this.add('run.created', null, { agent: 'lead', message: 'Help' }).add('run.started', null, {})
    this.agent(ROOT_SPAN_ID, { agent: 'lead', task: 'Help', ...top })
  }

  get state() {
    return this.log.state
  }

  span(id: string) {
    const span = this.state.spans.get(id)
    if (!span) throw new Error(`The script has no span ${id}.`)
    return span
  }

  after(ms: number): this {
    this.nowMs += ms
    return this
  }

  add<T extends EventType>(type: T, spanId: NewEvent<T>['spanId'], fields: EventFields[T]): this {
    const at = new Date(this.nowMs).toISOString()
    const event = { ...newEvent(type, spanId, fields), at, seq: this.events.length + 1 } as RunEvent
    this.events.push(event)
    this.log.add(event)
    return this
  }

  startChat(id: string): this {
    return this.add('model.started', id, { model: { provider: 'test', name: 'small' } })
  }

  chat(id: string, text = ''): this {
    return this.startChat(id).add('model.completed', id, {
      message: assistantMessage(text),
      finishReason: 'stop',
      usage: { inputTokens: 10, outputTokens: 2 },
    })
  }

  call(id: string, tool: string, task: string): this {
    return this.add('tool.started', id, { tool, callId: id, arguments: { task } })
  }

  delegate(id: string, agent: string, task: string): this {
    return this.call(id, `${agent}Tool`, task).agent(subAgentSpanId(id), { agent, task })
  }

  ask(toolId: string): this {
    return this.add('approval.requested', approvalSpanId(toolId), {
      approvalId: toolId,
      description: '',
      parameters: {},
    })
  }

  decide(toolId: string, decision: 'approve' | 'reject', edited?: unknown): this {
    return this.add('approval.decided', approvalSpanId(toolId), {
      approvalId: toolId,
      decision,
      arguments: edited,
      by: 'Ada',
    })
  }

  fail(type: 'model.failed' | 'agent.failed' | 'tool.failed', id: string, message = 'It broke.'): this {
    return this.add(type, id, { error: { code: 'test', message } })
  }

  agent(id: string, fields: Partial<EventFields['agent.started']> & { agent: string; task: string }): this {
    return this.add('agent.started', id, {
      agentId: fields.agent,
      role: '',
      instructions: [],
      hasContext: false,
      ...fields,
    })
  }
}

/** Two delegations under way, whose events are interleaved as parallel work leaves them. */
export const twoDelegations = (): LogScript =>
  new LogScript()
    .chat('a.m1')
    .delegate('a.t1-0', 'returns', 'Can order 20817\n go back?')
    .delegate('a.t1-1', 'shipping', 'How long is delivery?')
    .startChat('a.t1-1.a.m1')
    .startChat('a.t1-0.a.m1')

/** `lead` has handed off to a sequence, whose first stage of two is at work after a skipped and a run `before` step. */
export const handedToSequence = (): LogScript =>
  new LogScript()
    .chat('a.m1', 'One moment')
    .call('a.t1-0', 'toFlow', '')
    .add('tool.completed', 'a.t1-0', { output: '' })
    .agent('a.h1', {
      agent: 'flow',
      task: 'Help',
      stages: ['draft', 'edit'],
      handedBy: { agent: 'lead', tool: 'toFlow' },
    })
    .agent('a.h1.n1', { agent: 'draft', task: 'Help' })
    .add('agent.skipped', 'a.h1.n1', { index: 0, tool: 'signIn', when: '!vars.known' })
    .call('a.h1.n1.t0-1', 'lookUp', '')
    .add('tool.completed', 'a.h1.n1.t0-1', { output: '' })
    .startChat('a.h1.n1.m1')

/** One response's delegations to `clerk`, all under way, whose tasks differ only at their end. */
export function fanOut(calls: number): LogScript {
  const script = new LogScript()
  for (let index = 0; index < calls; index++) {
    script.delegate(`a.t1-${index}`, 'clerk', `Please check the delivery of order ${index}`)
  }
  return script
}
