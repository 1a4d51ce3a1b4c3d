import { Globe } from 'lucide-react'
import { errorMessage } from '../../base/api/error-message.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { KindIcon } from '../../fields/form/kind-icon.tsx'
import type { useAgentCard } from './use-agent-card.ts'

const MAX_SKILLS = 10

export function AgentCardView({
  query: { data: card, error, isFetching },
}: {
  query: ReturnType<typeof useAgentCard>
}) {
  if (isFetching) return <SkeletonRows label="Reading the card" />
  if (error) return <Callout tone="danger">{errorMessage(error)}</Callout>
  if (!card) return null
  const { skills } = card
  return (
    <section aria-label="Agent card" className="wrap-anywhere flex flex-col gap-2.5 rounded-lg border bg-sunken p-3">
      <div className="flex items-center gap-2.5">
        <KindIcon icon={Globe} tone="agent" />
        <div className="min-w-0 flex-1">
          <h3 dir="auto" className="font-medium">
            {card.name}
          </h3>
          <p className="text-muted text-sm">
            {[card.provider, card.version && `Version ${card.version}`].filter(Boolean).join(' · ')}
          </p>
        </div>
        <Badge tone="agent">A2A {card.protocolVersion}</Badge>
      </div>
      <p dir="auto" className="line-clamp-6 empty:hidden">
        {card.description}
      </p>
      {skills.length > 0 && (
        <ul aria-label="Skills" className="flex flex-col gap-1.5 border-t pt-2.5 text-sm">
          {skills.slice(0, MAX_SKILLS).map(({ name, description }, index) => (
            <li key={index} dir="auto" className="line-clamp-3">
              <span className="font-medium">{name}</span> <span className="text-muted">{description}</span>
            </li>
          ))}
          {skills.length > MAX_SKILLS && <li className="text-muted">and {skills.length - MAX_SKILLS} more</li>}
        </ul>
      )}
      <p className="border-t pt-2.5 text-muted text-sm">
        Tasks go to {card.endpoint}.{card.needsSignIn && ' It asks for credentials, in a header or through OAuth.'}
      </p>
    </section>
  )
}
