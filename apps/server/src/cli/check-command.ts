import { isError, type Problem, ProblemsError } from '@baton/spec'
import { EXIT } from './exit-status.ts'
import { printable } from './printable.ts'
import { readProjectFile } from './read-project-file.ts'

async function findProblems(file: string): Promise<Problem[]> {
  try {
    return (await readProjectFile(file)).problems
  } catch (error) {
    if (error instanceof ProblemsError) return error.problems
    throw error
  }
}

function describe(file: string, { line, severity, code, path, message }: Problem): string {
  return `${file}${line ? `:${line}` : ''}: ${severity}: ${path && `${path}: `}${message} (${code})`
}

export async function checkCommand(file: string, options: { json?: boolean }): Promise<number> {
  const problems = (await findProblems(file)).toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0))
  if (options.json) console.log(JSON.stringify({ problems }, null, 2))
  else console.log(printable(problems.map((problem) => describe(file, problem)).join('\n')) || `${file}: no problems`)
  return problems.some(isError) ? EXIT.failed : EXIT.ok
}
