import { type RoomState, readJson, type TabState, writeJson } from '@baton/spec'

const RETRY_DELAYS_MS = [500, 1_000, 2_000]
const LONGEST_RETRY_DELAY_MS = 3_000
/** The server speaks every few seconds, so a longer silence means that the line is dead. */
const SILENCE_MS = 12_000

/** Holds the socket of an open project, and opens it again when it breaks. */
export class RoomSocket {
  #socket: WebSocket | undefined
  #tab: TabState = { selected: [], isVisible: true }
  #failures = 0
  #timer: ReturnType<typeof setTimeout> | undefined

  /** `onState` gets undefined each time that the socket breaks or cannot be opened. */
  constructor(
    private readonly projectId: string,
    private readonly onState: (state: RoomState | undefined) => void,
  ) {
    this.#connect()
  }

  tell(tab: TabState): void {
    this.#tab = tab
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(writeJson(tab))
  }

  close(): void {
    clearTimeout(this.#timer)
    const socket = this.#socket
    if (!socket) return
    socket.onmessage = socket.onclose = null
    // Browsers log an error for a socket that is closed while it opens.
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close()
    else socket.close()
  }

  #connect(): void {
    const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/api/rooms/${this.projectId}`)
    this.#socket = socket
    socket.onopen = () => this.tell(this.#tab)
    socket.onclose = () => this.#retry()
    socket.onmessage = ({ data }) => {
      this.#failures = 0
      this.#after(SILENCE_MS, () => this.#retry())
      this.onState(readJson(data))
    }
    this.#after(SILENCE_MS, () => this.#retry())
  }

  #retry(): void {
    this.close()
    this.#after(RETRY_DELAYS_MS[this.#failures++] ?? LONGEST_RETRY_DELAY_MS, () => this.#connect())
    this.onState(undefined)
  }

  #after(delayMs: number, task: () => void): void {
    clearTimeout(this.#timer)
    this.#timer = setTimeout(task, delayMs)
  }
}
