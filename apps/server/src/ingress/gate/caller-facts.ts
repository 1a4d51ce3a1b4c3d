import { behaviourOf, factToolsOf, type RememberedFact, reachableAgents } from '@baton/spec'
import type { FactService } from '../../runtime/customers/fact-service.ts'
import { type Caller, customerOfCaller } from './entrance.ts'

function verifiedId(caller: Caller): string | undefined {
  const customer = customerOfCaller(caller)
  return customer?.profile.isVerified ? customer.id : undefined
}

export function isRemembered(caller: Caller): boolean {
  const { document } = caller.live
  if (!verifiedId(caller)) return false
  const team = [...reachableAgents(document, caller.trigger.agent).keys()]
  return team.some((agent) => factToolsOf(behaviourOf(document, agent)?.tools).length > 0)
}

/** A caller's own facts. One who is not verified has none. */
export class CallerFacts {
  constructor(private readonly facts: FactService) {}

  async list(caller: Caller): Promise<RememberedFact[]> {
    const id = verifiedId(caller)
    return id ? this.facts.list(caller.live.projectId, id) : []
  }

  async erase(caller: Caller, factId?: string): Promise<RememberedFact[]> {
    const id = verifiedId(caller)
    return id ? this.facts.erase(caller.live.projectId, id, factId) : []
  }
}
