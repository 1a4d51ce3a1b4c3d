import { type A2aTool, type Owner, ownerTitle, shorten, suggestName, writeJson } from '@baton/spec'
import type { RouterOutputs } from '../../base/api/trpc.ts'
import { OAuthFold } from '../../fields/oauth/oauth-fold.tsx'
import { type Step, useFlow } from '../../fields/steps/flow.ts'
import { StepForm } from '../../fields/steps/step-form.tsx'
import { NEW_NAME, useNewEntry } from '../../fields/steps/use-new-entry.ts'
import { NewToolForm } from '../tool-form/new-tool-form.tsx'
import { A2aToolOptions, AgentUrlField } from './a2a-tool-fields.tsx'
import { AgentCardView } from './agent-card-view.tsx'
import { useAgentCard } from './use-agent-card.ts'

const MAX_DESCRIPTION_CHARS = 1_000

export const a2aToolStep = (owner: Owner, initial: A2aTool, suggestedName: string): Step => ({
  // What was typed here must not outlive a change of address or credentials on the step before.
  id: `a2a-tool/${writeJson(initial)}`,
  title: 'Configure Tool',
  description: (project) => `${ownerTitle(project, owner)} will delegate to ${initial.url} through this tool.`,
  content: (
    <NewToolForm<A2aTool> owner={owner} initial={initial} suggestedName={suggestedName} Options={A2aToolOptions} />
  ),
})

/** Copied into the document, so that a later change to the card cannot change what a model is told. */
function describeCard({ name, description, skills }: RouterOutputs['a2a']['card']): string {
  const lines = [
    [name, description].filter(Boolean).join(': '),
    skills.length > 0 && `Skills: ${skills.map((skill) => skill.name).join(', ')}`,
  ]
  return shorten(lines.filter(Boolean).join('\n'), MAX_DESCRIPTION_CHARS)
}

function ConnectAgent({ owner }: { owner: Owner }) {
  const flow = useFlow()
  const tool = useNewEntry<A2aTool>([owner.section, owner.name, 'tools', NEW_NAME], { kind: 'a2a', url: '' })
  const query = useAgentCard(tool)
  const card = query.isSuccess ? query.data : undefined

  function submit(): void {
    if (!card) return void query.refetch()
    const name = suggestName(`${card.name} Tool`, { style: 'camel', fallback: 'remote' })
    flow.go(a2aToolStep(owner, { ...tool.value, description: describeCard(card) }, name))
  }

  return (
    <StepForm submitLabel={card ? 'Continue' : 'Read Card'} onSubmit={submit}>
      <AgentUrlField tool={tool} />
      <AgentCardView query={query} />
      <A2aToolOptions tool={tool} />
      <OAuthFold tool={tool} />
    </StepForm>
  )
}

export const connectAgentStep = (owner: Owner): Step => ({
  id: 'a2a-connect',
  title: 'Connect Remote Agent',
  description: 'Baton reads its card first, so you can see what it does.',
  content: <ConnectAgent owner={owner} />,
})
