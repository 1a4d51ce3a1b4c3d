import { BatonError } from './baton-error.ts'

export type Path = readonly (string | number)[]

export interface Problem {
  severity: 'error' | 'warning'
  code: string
  /** The field, with dots between its keys: `agents.cto.tools.sqlTool.agent`. Empty for the whole document. */
  path: string
  message: string
  /** Where the field stands in its file, when the document was read from text. */
  line?: number
}

export const errorAt = (path: Path, code: string, message: string): Problem => ({
  severity: 'error',
  code,
  path: path.join('.'),
  message,
})

export const warningAt = (path: Path, code: string, message: string): Problem => ({
  ...errorAt(path, code, message),
  severity: 'warning',
})

export const isError = (problem: Problem): boolean => problem.severity === 'error'

export function describeProblem({ line, path, message }: Problem): string {
  const place = [line && `Line ${line}`, path].filter(Boolean).join(', ')
  return place ? `${place}: ${message}` : message
}

const PROBLEMS_IN_MESSAGE = 10

/** A document that cannot be read, run or published. Unless given a code, it takes that of its first problem. */
export class ProblemsError extends BatonError {
  constructor(
    readonly problems: Problem[],
    lead?: string,
    code = problems[0]?.code ?? 'invalid-project',
  ) {
    const hidden = problems.length - PROBLEMS_IN_MESSAGE
    const lines = [
      lead,
      ...problems.slice(0, PROBLEMS_IN_MESSAGE).map(describeProblem),
      hidden > 0 && `…and ${hidden} more.`,
    ]
    super(code, lines.filter(Boolean).join('\n'))
  }
}
