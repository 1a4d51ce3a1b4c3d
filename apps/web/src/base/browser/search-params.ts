// The router's default reads values as JSON, which would turn an id such as "1e5" into a number. Here all are text.

export function parseSearch(search: string): Record<string, string> {
  return Object.fromEntries(new URLSearchParams(search))
}

export function stringifySearch(search: Record<string, unknown>): string {
  const params = new URLSearchParams()
  for (const [key, value] of Object.entries(search)) {
    if (value !== undefined) params.set(key, String(value))
  }
  return params.size > 0 ? `?${params}` : ''
}
