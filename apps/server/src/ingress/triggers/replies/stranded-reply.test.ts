import { expect, it, vi } from 'vitest'
import { ReplySender } from './reply-sender.ts'

it.each([
  { hours: 1, dropped: 0 },
  { hours: 25, dropped: 1 },
])('drops $dropped of the replies that have had no trigger for $hours h', async ({ hours, dropped }) => {
  const chat = { projectId: 'shop', source: 'email:old@example.com/imap.example.com/INBOX', chat: 'ada' }
  const reply = { ...chat, createdAt: new Date(Date.now() - hours * 3_600_000) }
  const [keep, warn] = [vi.fn(), vi.fn()]
  const sender = new ReplySender({
    outbox: { withNews: async () => [reply], noteUndelivered: async () => {}, keep },
    log: { warn },
    projects: { head: async () => ({}) },
    versions: { live: async () => undefined },
    snapshots: { get: async () => ({ document: {} }) },
    values: { filled: async (snapshot) => snapshot },
  })
  await expect(sender.send(chat, new AbortController().signal)).rejects.toThrow('a changed value')
  expect(keep).toHaveBeenCalledTimes(dropped)
  expect(warn).toHaveBeenCalledTimes(dropped)
})
