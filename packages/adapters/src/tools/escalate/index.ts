import { DEFAULT_WAIT_SECONDS, type EscalateTool, ellipsize } from '@baton/spec'
import type { CreateAdapter } from '../tool-adapter.ts'

const SUMMARY_CHARS = 2_000

export const createAdapter: CreateAdapter<EscalateTool> = () => ({
  steer: async ({ waitSeconds = DEFAULT_WAIT_SECONDS, message, nobodyMessage }, { summary }) => ({
    status: 'completed',
    output: 'A person has been asked for.',
    writes: {
      escalation: { summary: ellipsize(summary as string, SUMMARY_CHARS), waitSeconds, message, nobodyMessage },
    },
  }),
})
