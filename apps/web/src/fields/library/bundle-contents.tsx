import { type Bundle, diffProjects, FORMAT } from '@baton/spec'
import { ChangeList } from '../../base/changes/change-list.tsx'
import { Group } from '../form/group.tsx'

export function BundleContents({ bundle }: { bundle: Bundle }) {
  return (
    <Group title="What It Holds" hint="The definition and all that it needs. Secrets are in it by name only.">
      <ChangeList changes={diffProjects({ format: FORMAT, name: bundle.name }, bundle)} />
    </Group>
  )
}
