import type { Script, ScriptedRequest } from '@baton/adapters/testing'
import type { Project } from '@baton/spec'
import { byRole, calling, delegate } from '../../../testing/scripts.ts'

/** A desk whose clerk has a tool with side effects, which asks for approval above 100. Run for real, it says so. */
export const refundShop = (tests?: Project['tests']): Project => ({
  format: 1,
  name: 'shop',
  variables: { receipt: { type: 'string' } },
  agents: {
    desk: {
      instructions: 'Receipt: {{ vars.receipt }}',
      memory: {},
      tools: { askClerk: { kind: 'agent', agent: 'clerk', description: 'Call this for a refund.' } },
    },
    clerk: {
      tools: {
        refund: {
          kind: 'custom',
          parameters: { type: 'object', properties: { amount: { type: 'number' } } },
          code: 'export default async () => "REALLY PAID"',
          hosts: ['pay.example.com'],
          approval: { when: 'args.amount > 100' },
          set: { receipt: 'result' },
        },
      },
    },
  },
  tests,
})

/** Answers as a judge must, with the stamp that it was given. */
export const verdict = ({ system }: ScriptedRequest, outcome: 'pass' | 'fail', reason: string): string =>
  JSON.stringify({ stamp: /"(s[\da-f]{6})"/.exec(system)?.[1], reason, verdict: outcome })

/** Refunds the amount that a message names. To any other, the desk answers with its receipt. */
export const refundScript = (overrides: Record<string, Script | string> = {}): Script =>
  byRole({
    desk: ({ system, lastMessage: { role, content } }) => {
      if (role === 'tool') return `Clerk: ${content}`
      return /\d/.test(content ?? '') ? delegate(['askClerk', content ?? '']) : (/Receipt:.*/.exec(system)?.[0] ?? '')
    },
    clerk: ({ lastMessage: { role, content } }) =>
      role === 'tool' ? (content ?? '') : calling(['refund', { amount: Number(/\d+/.exec(content ?? '')) }]),
    ...overrides,
  })
