import { isTRPCClientError } from '@trpc/client'

interface ErrorData {
  httpStatus?: number
  batonCode?: string
}

/** Present only when the server itself answered. */
function dataOf(error: unknown): ErrorData | undefined {
  return isTRPCClientError(error) ? (error.data ?? undefined) : undefined
}

/** Any error as a sentence for the user. */
export function errorMessage(error: unknown): string {
  if (isTRPCClientError(error) && !dataOf(error)) {
    return 'The Baton server cannot be reached. Check that it is running, then try again.'
  }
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
