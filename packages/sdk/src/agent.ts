import { CodeAgent } from './code-agent.ts'
import type { Agent, AgentConfig, OutputOf, Type } from './types.ts'

/** Makes an agent. Only the name is required. Throws a BatonError that names the field if one is wrong. */
export function agent<ResponseType extends Type | undefined = undefined>(
  config: AgentConfig<ResponseType>,
): NoInfer<Agent<ResponseType extends undefined ? string : OutputOf<ResponseType>>> {
  return new CodeAgent(config)
}
