import type { A2aTool } from '@baton/spec'
import type { ToolUse } from '../tool-use.ts'

/** What a form shows of a remote agent. */
export async function readAgentCard(tool: A2aTool, use: ToolUse) {
  const { connectAgent } = await import('./connect-agent.ts')
  const { card, client, endpoint } = await connectAgent(tool, use)
  return {
    name: card.name,
    description: card.description,
    version: card.version,
    provider: card.provider?.organization,
    skills: card.skills.map(({ name, description }) => ({ name, description })),
    needsSignIn: card.securityRequirements.length > 0,
    protocolVersion: client.protocolVersion,
    endpoint,
  }
}
