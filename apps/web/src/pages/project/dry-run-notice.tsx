import { DRY_RUN_PROVIDER, deploymentOf, type Project, reachableAgents } from '@baton/spec'
import { useSession } from '../../base/api/session.ts'
import { Callout } from '../../base/ui/callout.tsx'
import { useProjectProviders } from '../../editor/providers/provider.ts'

/** The agents with a model that callers can reach, each with the provider that it names. */
function providersInUse(draft: Project) {
  const reached = Object.values(draft.triggers ?? {}).flatMap(({ agent }) => [...reachableAgents(draft, agent).keys()])
  return [...new Set(reached)].flatMap((name) => {
    const agent = deploymentOf(draft, name)
    return agent ? { name, provider: agent.model?.provider } : []
  })
}

/** What callers will get from a draft that would be published on Dry run. The server's `DryRunRule` decides that. */
export function DryRunNotice({ draft }: { draft: Project }) {
  const hasAccounts = useSession(({ session }) => Boolean(session))
  const { data: providers } = useProjectProviders()
  const agents = providersInUse(draft)
  // With accounts that is a problem, and nobody gets this far.
  const lacksModel = !hasAccounts && providers?.length === 0 && agents.some(({ provider }) => provider === undefined)
  const onDryRun = agents.flatMap(({ name, provider }) => (provider === DRY_RUN_PROVIDER ? name : [])).join(', ')
  const tone = hasAccounts ? 'danger' : 'warning'
  return (
    <>
      {lacksModel && (
        <Callout tone={tone}>
          No model is connected, so callers will get simulated replies from Dry run, with raw tool results, until one is
          added in Settings.
        </Callout>
      )}
      {onDryRun && (
        <Callout tone={tone}>
          Dry run is the model of {onDryRun},{' '}
          {hasAccounts
            ? 'and it does not answer callers while accounts are on. Every run that could need it will fail. Choose a real model first.'
            : 'so callers will get simulated replies, with raw tool results.'}
        </Callout>
      )}
    </>
  )
}
