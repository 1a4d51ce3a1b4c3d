const REVOKE_AFTER_MS = 60_000

/** Has the browser download a text as a file. */
export function saveFile(name: string, text: string, type: string): void {
  const url = URL.createObjectURL(new Blob([text], { type }))
  const link = document.createElement('a')
  link.href = url
  link.download = name
  link.click()
  // Some browsers read the blob only after the user has said where to save it.
  setTimeout(() => URL.revokeObjectURL(url), REVOKE_AFTER_MS)
}
