export const DISK_FULL = {
  code: 'disk-full',
  message:
    "The disk that holds Baton's data folder is full. Free some space on it and try again. What was saved before is safe.",
}

/** Not a BatonError, which callers take for a refusal that a second try would not change. */
export const diskFullError = (): Error => Object.assign(new Error(DISK_FULL.message), { code: DISK_FULL.code })

/** Prisma wraps an error in one of its own, which keeps the code. */
export const isDiskFull = (error: unknown): boolean => (error as { code?: unknown } | null)?.code === DISK_FULL.code

/** ENOSPC and EDQUOT, as Emscripten numbers them. */
const FULL_ERRNOS = [51, 19]

/** Whether a failure of Node, PGlite or Postgres, or a line of Postgres's log, tells of a full disk or a used-up quota. */
export function tellsOfFullDisk(failure: unknown): boolean {
  if (typeof failure === 'string') return /: (No space left on device|Quota exceeded)$/.test(failure)
  const { name, errno = 0, code = '', message } = failure as NodeJS.ErrnoException
  if (name === 'ErrnoError') return FULL_ERRNOS.includes(errno)
  // Postgres files a used-up quota under its internal errors.
  return ['ENOSPC', 'EDQUOT', '53100'].includes(code) || (code === 'XX000' && tellsOfFullDisk(message))
}
