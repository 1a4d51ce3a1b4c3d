import { afterAll, vi } from 'vitest'

// Test files share their process, so each leaves it as it found it.
afterAll(() => {
  vi.useRealTimers()
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
  vi.resetConfig()
})
