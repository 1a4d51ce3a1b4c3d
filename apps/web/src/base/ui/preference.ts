/** A choice remembered by this browser. Where storage is blocked or full, choices are simply not remembered. */
export function preference(name: string) {
  const key = `baton.${name}`
  return {
    read(): string | null {
      try {
        return localStorage.getItem(key)
      } catch {
        return null
      }
    },
    write(value: string | null): void {
      try {
        if (value === null) localStorage.removeItem(key)
        else localStorage.setItem(key, value)
      } catch {
        // The choice still holds until the page is closed.
      }
    },
  }
}
