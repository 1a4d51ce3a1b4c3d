import type {
  Decision,
  EventFields,
  KeptStep,
  NewEvent,
  Project,
  RunFile,
  RunState,
  Said,
  TestSetup,
} from '@baton/spec'
import { InMemoryConversation, type Surroundings } from '../in-memory-conversation.ts'
import type { ResolveModel } from '../ports.ts'

export type TestFile = Pick<RunFile, 'name' | 'mediaType'> & { bytes: Uint8Array }

/** A stored run is known by its id, and any other by its steps. */
export interface EarlierRun {
  id?: string
  steps?: KeptStep[]
}

export type TurnRequest = Pick<EventFields['run.created'], 'agent' | 'message' | 'context' | 'standIns' | 'facts'> &
  Pick<TestSetup, 'variables'> & { attachments: TestFile[]; earlier?: EarlierRun[]; history?: Omit<Said, 'files'>[] }

export interface TestRun {
  /** Set if the run is stored, so that its trace can be opened. */
  id?: string
  /** The run once it has ended or waits for an approval, or soon after `signal` aborts. */
  settle(signal: AbortSignal): Promise<RunState>
  /** Its whole log. */
  events(): Promise<NewEvent[]>
  decide(approvalId: string, decision: Decision): Promise<unknown>
  /** Does nothing to a run that has ended. */
  cancel(): Promise<unknown>
}

/** Where tests run: on a server, or in this process. */
export interface TestHost {
  project: Project
  /** For the judge. */
  resolveModel: ResolveModel
  /** An attachment of a test, unless the project lacks its bytes. */
  openFile?(pinned: Pick<RunFile, 'name' | 'sha256'>): Promise<TestFile | undefined>
  /** Opens a new conversation, and returns the function that starts each of its runs. */
  converse(): (request: TurnRequest) => Promise<TestRun>
}

export const inMemoryTestHost = (surroundings: Surroundings, openFile?: TestHost['openFile']): TestHost => ({
  ...surroundings,
  openFile,
  converse() {
    const conversation = new InMemoryConversation(surroundings)
    return async ({ earlier, ...request }) => {
      const attachments: RunFile[] = []
      for (const { bytes, ...about } of request.attachments) {
        attachments.push({ ...about, size: bytes.length, sha256: await conversation.files.put(bytes) })
      }
      const reusing = { ...surroundings, earlierSteps: earlier?.map(({ steps = [] }) => steps) }
      const { advance, decide, state, events } = await conversation.createRun({ ...request, attachments }, reusing)
      return {
        settle: (signal) => advance(signal).then(() => state),
        events: async () => events,
        decide: async (approvalId, decision) => decide(approvalId, decision),
        // A run in this process is at work only while it is being settled.
        cancel: async () => {},
      }
    }
  },
})
