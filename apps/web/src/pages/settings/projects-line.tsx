import { Button } from '../../base/ui/button.tsx'
import type { NamedProject } from '../../fields/secrets/project-picker.tsx'

interface ProjectsLineProps {
  /** The name of the secret, provider or server. */
  of: string
  /** Undefined stands for all. */
  projects: NamedProject[] | undefined
  onChange?(): void
}

/** Says which projects have something. */
export function ProjectsLine({ of, projects, onChange }: ProjectsLineProps) {
  return (
    <p className="wrap-anywhere text-muted text-sm">
      For {projects ? projects.map(({ name }) => name).join(', ') || 'no project' : 'all projects'}{' '}
      {onChange && (
        <Button variant="link" size="sm" aria-label={`Change who can use ${of}`} onClick={onChange}>
          Change
        </Button>
      )}
    </p>
  )
}
