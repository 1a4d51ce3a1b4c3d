import { errorAt, LIMITS, type Problem, ProblemsError, type Project } from '@baton/spec'

/** Throws a ProblemsError if the file cannot become a project. The problems returned do not prevent that. */
export async function readProjectFile(file: Blob): Promise<{ project: Project; problems: Problem[] }> {
  if (file.size > LIMITS.documentBytes) {
    const limit = `${LIMITS.documentBytes / 1024 / 1024} MB`
    throw refusal(
      'too-large',
      `The file is larger than ${limit}, the limit for a project. Split it into smaller projects.`,
    )
  }
  const { decodeProjectFile, parseProject } = await import('./project-text.ts')
  const bytes = await file.arrayBuffer().catch(() => {
    throw refusal('unreadable', 'This could not be read as a file. Choose one YAML or JSON file, not a folder.')
  })
  return parseProject(decodeProjectFile(new Uint8Array(bytes)))
}

const refusal = (code: string, message: string) => new ProblemsError([errorAt([], code, message)])
