const VIEW_KEYS = [
  'agent',
  'definition',
  'select',
  'panel',
  'conversation',
  'run',
  'span',
  'memory',
  'compare',
  'traffic',
] as const

/** Those that narrow down the Runs page. */
export const RUN_FILTER_KEYS = ['q', 'status', 'rating', 'with', 'trigger', 'version', 'time', 'from', 'to'] as const

const keys = [...VIEW_KEYS, ...RUN_FILTER_KEYS]

/** What a project's URL says about the view. */
export type ProjectSearch = Partial<Record<(typeof keys)[number], string>>

/** As the value of `select`, it opens the form on the project itself. */
export const PROJECT_SETTINGS = 'project'

export function validateProjectSearch(search: Record<string, unknown>): ProjectSearch {
  const valid: ProjectSearch = {}
  for (const key of keys) {
    const value = search[key]
    // Set even when absent: the router merges this over the raw values, so an empty one would otherwise survive.
    valid[key] = typeof value === 'string' && value !== '' ? value : undefined
  }
  // Asking for the form with nothing selected means the project's own.
  return valid.panel === 'inspector' ? { ...valid, panel: undefined, select: valid.select ?? PROJECT_SETTINGS } : valid
}
