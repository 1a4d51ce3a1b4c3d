import { Badge } from '../../base/ui/badge.tsx'

export function SideBadge({ version }: { version: number | null }) {
  return version === null ? <Badge>Draft</Badge> : <Badge tone="trigger">Live v{version}</Badge>
}
