import { AgentCard } from '@a2a-js/sdk'
import type { ChatTrigger } from '@baton/spec'
import type { Entrance } from '../../gate/entrance.ts'
import { descriptionOf, nameOf, plainDescriptionOf } from '../endpoint-agent.ts'

const API_KEY = { scheme: 'Bearer', description: 'An API key of this Baton project' }
const SCHEMES = {
  key: API_KEY,
  member: API_KEY,
  token: { scheme: 'Bearer', bearerFormat: 'JWT', description: "A token that the agent's site has signed" },
  public: undefined,
}

export interface CardSubject {
  entrance: Entrance<ChatTrigger>
  url: string
  /** Whoever is not admitted learns nothing that the URL does not say. */
  isAdmitted: boolean
}

export function agentCard({ entrance, url, isAdmitted }: CardSubject): AgentCard {
  const name = (isAdmitted && entrance.trigger.title) || nameOf(entrance)
  const description = isAdmitted ? descriptionOf(entrance) : plainDescriptionOf(entrance)
  const httpAuthSecurityScheme = SCHEMES[entrance.settings.access ?? 'key']
  return AgentCard.fromJSON({
    name,
    description,
    version: isAdmitted ? String(entrance.live.version) : '0',
    supportedInterfaces: ['1.0', '0.3'].map((protocolVersion) => ({
      url,
      protocolBinding: 'JSONRPC',
      protocolVersion,
    })),
    capabilities: { streaming: true, pushNotifications: false, extendedAgentCard: Boolean(httpAuthSecurityScheme) },
    ...(httpAuthSecurityScheme && {
      securitySchemes: { bearer: { httpAuthSecurityScheme } },
      securityRequirements: [{ schemes: { bearer: { list: [] } } }],
    }),
    defaultInputModes: ['text/plain', 'application/json'],
    defaultOutputModes: ['text/plain'],
    skills: [{ id: nameOf(entrance), name, description, tags: ['chat'] }],
  })
}
