import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, it } from 'vitest'
import { stdioServersFrom } from './stdio-servers.ts'

const folder = await mkdtemp(join(tmpdir(), 'baton-mcp-'))
const file = join(folder, 'servers.json')
const servers = stdioServersFrom({ BATON_MCP_SERVERS: file })
const read = (text) => writeFile(file, text).then(servers)
afterAll(() => rm(folder, { recursive: true }))

it('has no servers without the setting, and names a file that is missing', async () => {
  expect(await stdioServersFrom({})()).toEqual({})
  await expect(servers()).rejects.toThrow('servers.json, does not exist')
})

it.each(['mcpServers', 'servers'])('reads %s as other clients and editors write it', async (key) => {
  const entry = '{ "type": "stdio", "command": "npx ", "args": ["-y", "files"], "env": { "PORT": 80 }, }'
  expect(await read(`\uFEFF{\r\n// Mine\r\n"${key}": { "my files": ${entry} } }`)).toEqual({
    'my files': { command: 'npx', args: ['-y', 'files'], env: { PORT: '80' }, cwd: folder },
  })
})

it.each([
  [{ url: 'https://example.com/mcp' }, 'Give the URL in the tool'],
  [{ command: 'x', disabled: true }, 'disabled'],
  [{ command: 'x', args: '-y' }, 'Its args must be a list.'],
  [{ command: 'x', env: { KEY: `\${env:KEY}` } }, 'Its env.KEY has a placeholder'],
  [{}, 'Its command must name the program'],
  ['npx', 'Its entry must be a record'],
])('loses only the entry %j', async (bad, fault) => {
  expect(await read(JSON.stringify({ mcpServers: { bad, good: { command: 'x' } } }))).toMatchObject({
    bad: { fault: expect.stringContaining(fault) },
    good: { command: 'x' },
  })
})

it('places a mistake without quoting the file', async () => {
  await expect(read('{\n"KEY": sk-live-1234 }')).rejects.toThrow(/is not JSON in UTF-8. See line 2, column 8.$/)
  await expect(read('{ "files": {} }')).rejects.toThrow('must have the form')
})
