import { BlobReader, BlobWriter, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js'
import { expect, it } from 'vitest'
import { decodeProjectFile, parseProject } from '../../files/parse-project.ts'
import { readProject } from '../../files/read-project.ts'
import { LIMITS } from '../../limits.ts'
import { hashFile, withFiles } from './project-files.ts'
import { unzipProject, zipProject } from './project-zip.ts'

const file = new Blob(['Boots run small.'])
const sha256 = await hashFile(file)
const pinning = (...names) => ({
  format: 1,
  name: 'shop',
  knowledge: { faq: { files: Object.fromEntries(names.map((name) => [name, { sha256 }])) } },
})

async function readZip(zip) {
  const folder = await unzipProject(zip)
  return withFiles(parseProject(decodeProjectFile(folder.document)), folder)
}

async function zipOf(entries) {
  const zip = new ZipWriter(new BlobWriter(), { level: 0 })
  for (const [path, content] of Object.entries(entries)) await zip.add(path, new BlobReader(new Blob([content])))
  return zip.close()
}

it('brings a project and its files back from a zip', async () => {
  const tests = { reads: { turns: [{ message: '', attachments: { 'order.json': { sha256 } } }] } }
  const project = { ...pinning('Größen & 鞋.md'), agents: { desk: {} }, tests }
  const read = await readZip(
    await zipProject(project, { path: 'shop.json', text: JSON.stringify(project) }, async () => file),
  )
  expect([read.project, read.problems, await read.files.get(sha256).text()]).toEqual([project, [], 'Boots run small.'])
})

it('takes a folder that was edited and zipped again, and says what changed or is missing', async () => {
  const { project, problems, files } = await readZip(
    await zipOf({
      'copy/shop.json': JSON.stringify(pinning('é.md', 'gone.md')),
      'copy/shop/faq/e\u0301.md': 'Edited',
      '__MACOSX/copy/._shop.json': '',
    }),
  )
  expect(problems.map(({ code }) => code)).toEqual(['changed-file', 'missing-file'])
  expect(await files.get(project.knowledge.faq.files['é.md'].sha256).text()).toBe('Edited')
})

it('refuses what is no zip, holds no project, or holds too large a file', async () => {
  await expect(unzipProject(file)).rejects.toMatchObject({ code: 'bad-zip' })
  await expect(unzipProject(await zipOf({ 'a.md': '' }))).rejects.toMatchObject({ code: 'not-a-project' })
  const large = new Uint8Array(LIMITS.knowledgeFileBytes + 1)
  const zip = await zipOf({ 'shop.json': JSON.stringify(pinning('a.txt')), 'shop/faq/a.txt': large })
  await expect(readZip(zip)).rejects.toThrow('50 MB')
})

it.each([
  ['../up.md', 'no slash'],
  ['old.doc', 'Save it as one of those'],
])('refuses the file name %s', (name, message) => {
  expect(() => readProject(pinning(name))).toThrow(message)
})
