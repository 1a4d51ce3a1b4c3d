import type { Script } from '@baton/adapters/testing'
import { type Project, readJson, writeJson } from '@baton/spec'
import { example } from '../../../testing/api-client.ts'
import { byRole, delegate, ORCHESTRATOR, RETURNS, SHIPPING, toolResults } from '../../../testing/scripts.ts'
import { verdict } from '../../tests/testing/refund-shop.ts'

/** Plays the support desk and its judge. Each specialist answers from its instructions, so a change reaches the reply. */
export const attentiveDesk: Script = byRole({
  [ORCHESTRATOR]: (request) => {
    const { role, content } = request.lastMessage
    if (role === 'tool') return toolResults(request).join(' ')
    const task = content ?? ''
    if (task.includes('return')) return delegate(['returnsPolicyAgentTool', task], ['shippingInfoAgentTool', task])
    return task.includes('shipping') ? delegate(['shippingInfoAgentTool', task]) : 'Hello! How can I help?'
  },
  [RETURNS]: ({ system }) => writeJson({ eligible: true, reason: /Wrong sizes[^.]*/.exec(system)?.[0] }),
  [SHIPPING]: ({ system }) => /Express: .*/.exec(system)?.[0] ?? '',
  'Test Judge': (request) =>
    request.system.includes('$14.99') && !request.lastMessage.content?.includes('$14.99')
      ? verdict(request, 'fail', 'It gives another price.')
      : verdict(request, 'pass', 'It says so.'),
})

/** The support desk with a change to one specialist's instructions. That to shipping breaks a test. */
export function reworded(role: string): Project {
  const [from, to] = role === RETURNS ? ['replaced free', 'replaced at no cost'] : ['days, $14.99', 'days, $19.99']
  return readJson(writeJson(example('support-desk')).replace(from, () => to))
}
