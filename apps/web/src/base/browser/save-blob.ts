const REVOKE_AFTER_MS = 60_000

export function saveBlob(blob: Blob, name: string): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(blob)
  link.download = name
  link.click()
  // Some browsers read the blob only after the user has said where to save it.
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MS)
}
