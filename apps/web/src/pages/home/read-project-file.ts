import { errorAt, LIMITS, ProblemsError, type ProjectWithFiles } from '@baton/spec'

/** Throws a ProblemsError if the file cannot become a project. The problems returned do not prevent that. */
export async function readProjectFile(file: Blob & { name?: string }): Promise<ProjectWithFiles> {
  const { decodeProjectFile, parseProject, unzipProject, withFiles } = await import(
    '../../editor/document/project-text.ts'
  )
  if (/\.zip$/i.test(file.name ?? '')) {
    const folder = await unzipProject(file)
    return withFiles(parseProject(decodeProjectFile(folder.document)), folder)
  }
  if (file.size > LIMITS.documentBytes) {
    const limit = `${LIMITS.documentBytes / 1024 / 1024} MB`
    throw refusal(
      'too-large',
      `The file is larger than ${limit}, the limit for a project. Split it into smaller projects.`,
    )
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw refusal('unreadable', 'This could not be read as a file. Choose one YAML, JSON or zip file, not a folder.')
  })
  return { ...parseProject(decodeProjectFile(new Uint8Array(bytes))), files: new Map() }
}

const refusal = (code: string, message: string) => new ProblemsError([errorAt([], code, message)])
