import {
  createModelResolver,
  createOutboundClient,
  providerFromEnvironment,
  secretsFromEnvironment,
  stdioServersFrom,
  Toolbox,
} from '@baton/adapters'
import type { Surroundings } from '@baton/engine'
import type { Project } from '@baton/spec'

/** Lends `work` the model, the secrets and the tools that the environment gives a project file. */
export function withSurroundings<T>(project: Project, work: (surroundings: Surroundings) => Promise<T>): Promise<T> {
  const provider = providerFromEnvironment(process.env)
  const outbound = createOutboundClient()
  const resolveModel = createModelResolver({ providers: async () => (provider ? [provider] : []), outbound })
  const toolbox = new Toolbox({
    outbound,
    secrets: async () => secretsFromEnvironment(process.env),
    stdioServers: stdioServersFrom(process.env),
  })
  const tools = toolbox.toolsFor({ project, draft: true })
  return work({ project, resolveModel, tools }).finally(() => toolbox.close().then(outbound.close))
}
