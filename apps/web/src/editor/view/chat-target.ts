import { create } from 'zustand'
import { showPanel } from './panel-store.ts'

/** The agent that another part of the builder asked for, until the chat panel has taken it up. */
export const useChatRequest = create<{ agent?: string }>(() => ({}))

/** Opens the chat panel, and points it at an agent. */
export function chatWith(agentName: string): void {
  useChatRequest.setState({ agent: agentName })
  showPanel('chat')
}
