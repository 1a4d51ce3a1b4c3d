import { errorAt, isError, type Problem, ProblemsError, type Project } from '@baton/spec'
import { useMutation } from '@tanstack/react-query'
import { errorCode, errorMessage } from '../../base/api/error-message.ts'
import { uploadFile } from '../../kinds/knowledge/stored-files.ts'
import { useCreateAndOpen } from './project-requests.ts'
import { readProjectFile } from './read-project-file.ts'

/** An import that needs the user. Without a `project`, the file was refused. */
export interface HeldImport {
  fileName: string
  project?: Project
  problems: Problem[]
  nameTaken?: boolean
}

/** A sound file with a free name opens at once. Any other ends up as the mutation's `data`. */
export function useImport() {
  const createAndOpen = useCreateAndOpen()

  async function importFile(file: File): Promise<HeldImport | null> {
    const { project, problems, files } = await readProjectFile(file)
    for (const pinned of files.values()) await uploadFile(pinned)
    if (problems.some((problem) => isError(problem) || problem.code === 'missing-file'))
      return { fileName: file.name, project, problems }
    try {
      await createAndOpen(project)
      return null
    } catch (error) {
      if (errorCode(error) !== 'name-taken') throw error
      return { fileName: file.name, project, problems: [], nameTaken: true }
    }
  }

  return useMutation({
    mutationFn: (file: File) =>
      importFile(file).catch(
        (error): HeldImport => ({
          fileName: file.name,
          problems:
            error instanceof ProblemsError ? error.problems : [errorAt([], 'import-failed', errorMessage(error))],
        }),
      ),
  })
}
