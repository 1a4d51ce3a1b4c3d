import type { Project } from '../document/project.ts'
import type { Problem } from '../problem.ts'
import { toolsOfProject } from '../tools/call-settings.ts'
import { checkOAuth } from '../tools/oauth.ts'

export function* checkSignIns(project: Project): Generator<Problem> {
  for (const { tool, path } of toolsOfProject(project)) yield* checkOAuth(tool.oauth, [...path, 'oauth'])
}
