import { FlaskConical } from 'lucide-react'
import { Badge } from '../../base/ui/badge.tsx'

export function SimulatedBadge() {
  return (
    <Badge title="Dry run stood in for a model, so the values are made up. Add a provider in Settings for real answers.">
      <FlaskConical aria-hidden />
      Simulated
    </Badge>
  )
}
