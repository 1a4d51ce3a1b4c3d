import {
  addAgent,
  addTool,
  checkProject,
  isError,
  type Project,
  receiptOf,
  removeAgent,
  renameAgent,
} from '@baton/spec'
import { produce } from 'immer'
import { afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest'
import { type DraftServer, DraftSync, type StoredDraft, type SyncState } from './draft-sync.ts'
import { Journal, type JournalStorage } from './journal.ts'
import { loadMerge } from './lazy-merge.ts'

let stored: StoredDraft
let network: 'up' | 'down' | 'loses answers' | 'refuses'
let saves: number
let tabs: number
let entries: Map<string, string>

const server: DraftServer = {
  isRefusal: (error) => (error as Error).message === 'refuses',
  newerThan: async (revision) => (revision === stored.revision ? null : structuredClone(stored)),
  async save({ document, revision, tab }) {
    saves++
    if (network === 'down' || network === 'refuses') throw new Error(network)
    if (revision !== stored.revision) return structuredClone(stored)
    stored = {
      document: structuredClone(document),
      revision: revision + 1,
      receipts: [...(stored.receipts ?? []), receiptOf(tab, revision)],
    }
    if (network === 'loses answers') throw new Error(network)
    return { revision: stored.revision }
  },
}

const storage: JournalStorage = {
  get length() {
    return entries.size
  },
  key: (index) => [...entries.keys()][index] ?? null,
  getItem: (key) => entries.get(key) ?? null,
  setItem: (key, value) => void entries.set(key, value),
  removeItem: (key) => void entries.delete(key),
}

function openTab(getStorage = () => storage) {
  let state: SyncState | undefined
  const sync = new DraftSync({
    stored: structuredClone(stored),
    server,
    journal: new Journal(getStorage, 'project', `tab${tabs++}`),
    onDocument() {},
    onState: (next) => {
      state = next
    },
  })
  const type = (agent: string, role: string) =>
    sync.edit(produce(sync.document, (draft) => void Object.assign(draft.agents?.[agent] ?? {}, { role })))
  return { sync, type, state: () => state }
}

/** A closed tab runs nothing more. */
const killTabs = () => vi.clearAllTimers()
const roles = ({ agents }: Project) => Object.values(agents ?? {}).map((agent) => ('role' in agent ? agent.role : ''))

beforeAll(loadMerge)
beforeEach(() => {
  vi.useFakeTimers()
  const agents = { a: { role: 'A' }, b: { role: 'B' }, c: { role: 'C', instructions: 'Long. '.repeat(1000) } }
  stored = { revision: 1, document: { format: 1, name: 'desk', agents } }
  ;[network, saves, tabs, entries] = ['up', 0, 0, new Map()]
})
afterEach(() => void vi.useRealTimers())

describe('autosave', () => {
  it('saves a burst of edits once, and then leaves nothing in the browser', async () => {
    const tab = openTab()
    for (const role of ['1', '12', '123']) tab.type('a', role)
    expect(tab.state()?.status).toBe('saving')
    await vi.runAllTimersAsync()
    expect([saves, roles(stored.document)[0], tab.state()?.status, entries.size]).toEqual([1, '123', 'saved', 0])
  })

  it('includes in a flush what is typed while a save is under way', async () => {
    const tab = openTab()
    tab.type('a', 'first')
    const flushed = tab.sync.flush()
    await Promise.resolve()
    tab.type('b', 'second')
    await flushed
    expect([saves, roles(stored.document)]).toEqual([2, ['first', 'second', 'C']])
  })

  it('shows a failure, and tries again by itself', async () => {
    const tab = openTab()
    network = 'down'
    tab.type('a', 'Mine')
    await expect(tab.sync.flush()).rejects.toThrow('down')
    expect(tab.state()).toMatchObject({ status: 'failed', atRisk: false })
    network = 'up'
    await vi.runAllTimersAsync()
    expect([tab.state()?.status, roles(stored.document)[0]]).toEqual(['saved', 'Mine'])
  })

  it('does not repeat a save that was refused, but sends the next edit', async () => {
    const tab = openTab()
    network = 'refuses'
    tab.type('a', 'Bad')
    await vi.runAllTimersAsync()
    network = 'up'
    tab.type('a', 'Good')
    await vi.runAllTimersAsync()
    expect([saves, roles(stored.document)[0]]).toEqual([2, 'Good'])
  })

  it('does not take its own save for a conflict when the answer was lost', async () => {
    const tab = openTab()
    network = 'loses answers'
    tab.type('a', 'Hal')
    await expect(tab.sync.flush()).rejects.toThrow()
    network = 'up'
    tab.type('a', 'Half and whole')
    await tab.sync.flush()
    expect([roles(stored.document)[0], tab.state()?.conflicts]).toEqual(['Half and whole', []])
  })

  it.each(['open', 'closed'])(
    'does not repeat a save whose answer was lost and which another has edited since, in a tab that is %s',
    async (state) => {
      const tab = openTab()
      network = 'loses answers'
      tab.sync.edit(produce(tab.sync.document, (draft) => addAgent(draft, 'd', { role: 'New' })))
      await expect(tab.sync.flush()).rejects.toThrow()
      killTabs()
      network = 'up'
      stored = {
        ...produce(stored, ({ document }) => void Object.assign(document.agents.d, { role: 'Edited' })),
        revision: 3,
      }
      await (state === 'open' ? tab : openTab()).sync.flush()
      expect(roles(stored.document)).toEqual(['A', 'B', 'C', 'Edited'])
    },
  )

  it('says when the browser cannot keep the edits either', () => {
    const tab = openTab(() => {
      throw new Error('blocked')
    })
    tab.type('a', 'Mine')
    expect(tab.state()?.atRisk).toBe(true)
  })
})

describe('a forgotten tab', () => {
  it('keeps the newer work and its own edits, also past a reload', async () => {
    const [forgotten, other] = [openTab(), openTab()]
    other.type('a', 'Newer')
    await other.sync.flush()
    forgotten.type('a', 'Mine')
    forgotten.type('b', 'Also mine')
    await forgotten.sync.flush()
    const held = [{ path: ['agents', 'a', 'role'], mine: 'Mine', theirs: 'Newer' }]
    expect([roles(stored.document), forgotten.state()?.conflicts]).toEqual([['Newer', 'Also mine', 'C'], held])

    killTabs()
    const reloaded = openTab()
    expect([roles(reloaded.sync.document), reloaded.state()?.conflicts]).toEqual([['Newer', 'Also mine', 'C'], held])
    for (const conflict of reloaded.state()?.conflicts ?? []) reloaded.sync.dismiss(conflict)
    expect(entries.size).toBe(0)
  })

  it('takes up newer work when refreshed, and saves nothing back', async () => {
    const [forgotten, other] = [openTab(), openTab()]
    other.type('a', 'Newer')
    await other.sync.flush()
    await forgotten.sync.refresh()
    await vi.runAllTimersAsync()
    expect([roles(forgotten.sync.document)[0], saves]).toEqual(['Newer', 1])
  })
})

describe('a tab that is closed at once', () => {
  it('has its edits there on return, in order, on top of what was saved since', async () => {
    const [closed, other] = [openTab(), openTab()]
    closed.sync.edit(produce(closed.sync.document, (draft) => renameAgent(draft, 'b', 'renamed')))
    killTabs()
    other.type('a', 'Newer')
    await other.sync.flush()
    openTab()
    await vi.runAllTimersAsync()
    expect(Object.keys(stored.document.agents ?? {})).toEqual(['a', 'renamed', 'c'])
    expect([roles(stored.document), entries.size]).toEqual([['Newer', 'B', 'C'], 0])
  })

  it('has its last keystrokes there although an earlier save arrived unanswered', async () => {
    const closed = openTab()
    network = 'loses answers'
    closed.type('a', 'Hal')
    await expect(closed.sync.flush()).rejects.toThrow()
    closed.type('a', 'Half and whole')
    killTabs()
    const tab = openTab()
    expect([roles(tab.sync.document), tab.state()?.conflicts]).toEqual([['Half and whole', 'B', 'C'], []])
  })

  async function returnAfter(mine: (draft: Project) => void, theirs: (draft: Project) => void, meanwhile = () => {}) {
    const closed = openTab()
    closed.sync.edit(produce(closed.sync.document, mine))
    killTabs()
    stored = { revision: 2, document: produce(stored.document, theirs) }
    meanwhile()
    const { sync, state } = openTab()
    await sync.flush()
    expect([checkProject(stored.document).filter(isError), state()?.conflicts]).toEqual([[], []])
    return stored.document.agents
  }
  const askB = (draft: Project) =>
    addTool(draft, { section: 'agents', name: 'a' }, 'ask', { kind: 'agent', agent: 'b' })

  it('has its new tool follow an agent that it did not touch, and that was renamed since', async () => {
    const agents = await returnAfter(askB, (draft) => renameAgent(draft, 'b', 'second'))
    expect([agents?.a.tools.ask.agent, entries.size]).toEqual(['second', 0])
  })

  it('keeps the agent that its new tool calls, which was deleted since', async () => {
    expect((await returnAfter(askB, (draft) => removeAgent(draft, 'b')))?.b).toEqual({ role: 'B' })
  })

  it('has its rename reach a tool that was added since', async () => {
    const agents = await returnAfter((draft) => renameAgent(draft, 'b', 'second'), askB)
    expect(agents?.a.tools.ask.agent).toBe('second')
  })

  it('has its edits there although the browser had no room for the whole project', async () => {
    const agents = await returnAfter(
      askB,
      (draft) => renameAgent(draft, 'c', 'third'),
      () => entries.delete('baton.base.project.tab0'),
    )
    expect([Object.keys(agents ?? {}), agents?.a.tools.ask.agent]).toEqual([['a', 'b', 'third'], 'b'])
  })

  it('has stored only what it touched at each further key', () => {
    const tab = openTab()
    tab.type('a', 'Min')
    const setItem = vi.spyOn(storage, 'setItem')
    tab.type('a', 'Mine')
    expect(setItem.mock.calls.join()).toMatch(/^.{50,400}$/)
  })

  it('does not keep the project from opening if its entry is damaged', () => {
    entries.set('baton.unsaved.project.old', '{"base":')
    expect(openTab().sync.document).toEqual(stored.document)
  })
})

it('saves edits that never pause', async () => {
  const { type } = openTab()
  for (let step = 0; step < 60; step++) {
    type('a', `Role ${step}`)
    await vi.advanceTimersByTimeAsync(100)
  }
  expect(saves).toBe(1)
})

it('saves such edits three times a second while another tab looks on', async () => {
  const { type, sync } = openTab()
  sync.isWatched = true
  for (let step = 0; step < 40; step++) {
    type('a', `Role ${step}`)
    await vi.advanceTimersByTimeAsync(50)
  }
  expect(saves).toBe(6)
})
