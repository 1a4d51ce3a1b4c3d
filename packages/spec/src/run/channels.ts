import type { Span } from './run-state.ts'

/** The channel of the copilot's own runs. */
export const COPILOT_CHANNEL = 'copilot'

/** What all the copilot's agents are counted under. No agent of a project can have this id. */
export const COPILOT_AGENT_ID = '@copilot'

/** The channel of the runs in which the copilot or a coding agent tries its work. They cause no side effect. */
export const TRIAL_CHANNEL = 'trial'

/** The channel of a comparison's runs. They are tests whose side effects are made up. */
export const COMPARE_CHANNEL = 'compare'

/** In the log of a call that a trial did not carry out. */
export const NOT_RUN = 'This tool did not run, because this is only a try. Its result is made up.'

export const wasNotRun = (span: Span): boolean =>
  span.kind === 'tool' && !!span.report?.log?.some(({ text }) => text === NOT_RUN)
