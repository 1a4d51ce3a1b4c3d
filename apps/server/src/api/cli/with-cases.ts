import { readCasesFile, readUpTo } from '@baton/adapters'
import { BatonError, ellipsize, inNaturalOrder, LIMITS, type Project, testsByName, testsFromCases } from '@baton/spec'
import { printable } from './printable.ts'

const FAULTS_TOLD = 20

/** The project with the cases of a file in place of its tests. Throws if any row has a mistake. */
export async function withCases(project: Project, path: string, options?: { runsWrites?: boolean }): Promise<Project> {
  const { file, columns } = await readCasesFile(path, await readUpTo(path, LIMITS.casesFileBytes))
  if (!file) {
    const found = ellipsize(columns.map((name) => `"${name}"`).join(', '), 500)
    const reason = `It has no column named "message", only ${found}. Give that name to the column with the messages.`
    throw new BatonError('unreadable-file', `Cannot read the cases in ${path}. ${reason}`)
  }
  const { tests, faults } = testsFromCases({ ...project, tests: undefined }, file.cases, options)
  if (file.ignored.length > 0) {
    const known = 'A case has message, name, contains, calls and judge.'
    console.error(printable(`${path}: These columns are ignored: ${file.ignored.join(', ')}. ${known}`))
  }
  const lines = [...file.faults, ...faults].map(({ place, message }) => `${place}: ${message}`).sort(inNaturalOrder)
  if (lines.length === 0) return { ...project, tests: testsByName(tests) }
  const more = lines.length > FAULTS_TOLD ? [`And ${lines.length - FAULTS_TOLD} more.`] : []
  throw new BatonError('wrong-call', [`${path} has mistakes:`, ...lines.slice(0, FAULTS_TOLD), ...more].join('\n  '))
}
