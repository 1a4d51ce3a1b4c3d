import { kebabCase } from '@baton/spec'
import { isTRPCClientError } from '@trpc/client'

/** What the server found wrong with one value of a request. */
interface Issue {
  path: string[]
  message: string
}

interface ErrorData {
  issues?: Issue[]
  httpStatus?: number
  batonCode?: string
}

/** Present only when the server itself answered. */
function dataOf(error: unknown): ErrorData | undefined {
  return isTRPCClientError(error) ? (error.data ?? undefined) : undefined
}

export const issuesOf = (error: unknown): Issue[] => dataOf(error)?.issues ?? []

/** For where no field shows it. The key is put into words: `linkBase` becomes "Link base". */
export function describeIssue({ path, message }: Issue): string {
  const words = kebabCase(path.findLast((key) => !/^\d+$/.test(key)) ?? '').replaceAll('-', ' ')
  return words ? `${words.charAt(0).toUpperCase()}${words.slice(1)}: ${message}` : message
}

/** Any error as a sentence for the user. */
export function errorMessage(error: unknown): string {
  if (isTRPCClientError(error) && !dataOf(error)) {
    return 'The Baton server cannot be reached. Check that it is running, then try again.'
  }
  if (issuesOf(error).length > 0) return issuesOf(error).map(describeIssue).join('\n')
  if (error instanceof Error && error.message) return error.message
  if (typeof error === 'string' && error) return error
  return 'Something went wrong. Reload the page and try again.'
}

/** The server's own code for an error, such as `name-taken`. */
export function errorCode(error: unknown): string | undefined {
  return dataOf(error)?.batonCode ?? undefined
}

/** Whether the server turned the request down, so that sending it again cannot help. */
export function isRefusal(error: unknown): boolean {
  const status = dataOf(error)?.httpStatus ?? 0
  return status >= 400 && status < 500
}
