import type { Decision, EventFields, Project, RunState, TestSetup } from '@baton/spec'
import { InMemoryConversation, type Surroundings } from '../in-memory-conversation.ts'
import type { ResolveModel } from '../ports.ts'

export type TurnRequest = Omit<EventFields['run.created'], 'variables'> & Pick<TestSetup, 'variables'>

export interface TestRun {
  /** Set if the run is stored, so that its trace can be opened. */
  id?: string
  /** The run once it has ended or waits for an approval, or soon after `signal` aborts. */
  settle(signal: AbortSignal): Promise<RunState>
  decide(approvalId: string, decision: Decision): Promise<unknown>
  /** Does nothing to a run that has ended. */
  cancel(): Promise<unknown>
}

/** Where tests run: on a server, or in this process. */
export interface TestHost {
  project: Project
  /** For the judge. */
  resolveModel: ResolveModel
  /** Opens a new conversation, and returns the function that starts each of its runs. */
  converse(): (request: TurnRequest) => Promise<TestRun>
}

export const inMemoryTestHost = (surroundings: Surroundings): TestHost => ({
  ...surroundings,
  converse() {
    const conversation = new InMemoryConversation(surroundings)
    return async (request) => {
      const { advance, decide, state } = conversation.createRun(request)
      return {
        settle: (signal) => advance(signal).then(() => state),
        decide: async (approvalId, decision) => decide(approvalId, decision),
        // A run in this process is at work only while it is being settled.
        cancel: async () => {},
      }
    }
  },
})
