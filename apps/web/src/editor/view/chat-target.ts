import { create } from 'zustand'

/** The agent that another part of the builder asked for, until the chat panel has taken it up. */
export const useChatRequest = create<{ agent?: string }>(() => ({}))

/** Points the chat panel at an agent. The caller shows the panel. */
export function chatWith(agentName: string): void {
  useChatRequest.setState({ agent: agentName })
}
