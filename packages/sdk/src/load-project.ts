import { openProject } from './open-project.ts'
import type { LoadedProject, Settings } from './types.ts'

/** Reads a project that was exported from the canvas, as YAML, JSON or a zip. `settings` apply to all of its runs. */
export const loadProject = (file: string | URL, settings?: Settings): Promise<LoadedProject> =>
  openProject(file, settings)
