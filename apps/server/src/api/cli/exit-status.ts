export const EXIT = {
  ok: 0,
  /** Errors in the project, a failed run, or a server that cannot start. */
  failed: 1,
  wrongCall: 2,
  /** A run waits for an approval, and there is no terminal to ask on. */
  needsApproval: 3,
} as const

const WRONG_CALLS = [
  'unreadable-file',
  'unwritable-file',
  'empty-message',
  'too-many-files',
  'needs-postgres',
  'wrong-call',
]

export const exitStatusFor = (code: string): number => (WRONG_CALLS.includes(code) ? EXIT.wrongCall : EXIT.failed)
