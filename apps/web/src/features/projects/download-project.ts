import type { ExportFormat, Project } from '@baton/spec'

const REVOKE_AFTER_MS = 60_000

/** Saves the project as `<name>.yaml` or `<name>.json`. */
export async function downloadProject(project: Project, format: ExportFormat): Promise<void> {
  const { exportProject } = await import('./project-text.ts')
  const url = URL.createObjectURL(new Blob([exportProject(project, format)], { type: `application/${format}` }))
  const link = document.createElement('a')
  link.href = url
  link.download = `${project.name}.${format}`
  link.click()
  // Some browsers read the blob only after the user has said where to save it.
  setTimeout(() => URL.revokeObjectURL(url), REVOKE_AFTER_MS)
}
