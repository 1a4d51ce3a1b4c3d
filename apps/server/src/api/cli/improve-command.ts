import { existsSync, readFileSync, rmSync } from 'node:fs'
import { rename } from 'node:fs/promises'
import { resolve } from 'node:path'
import { providerFromEnvironment, readProjectFile, trialTools } from '@baton/adapters'
import { type ImproveHost, improve, newSearch, reportSearch, type Search, type SearchReport } from '@baton/engine'
import { BatonError, type Charge, isError, ProblemsError, type Project, readJson, writeJson } from '@baton/spec'
import { costOfCharges } from '../../analysis/experiments/cost-of-charges.ts'
import { describeSaving } from '../../analysis/experiments/describe-saving.ts'
import { sha256 } from '../../platform/sha256.ts'
import { NO_PRICES } from '../../workspace/settings/setting-store.ts'
import { EXIT } from './exit-status.ts'
import { printable } from './printable.ts'
import { withCases } from './with-cases.ts'
import { filesOfTests, withSurroundings } from './with-surroundings.ts'
import { editedCopy, writeOut } from './write-edited.ts'

interface Options {
  budget: string
  out: string
  seed: string
  atOnce: string
  cases?: string
  writer?: string
  cheaper?: string
  state?: string
  json?: boolean
}

function searchOf(project: Project, { budget, seed, writer, cheaper }: Options): Search {
  if (!/^\d{1,15}$/.test(seed)) throw new BatonError('wrong-call', '--seed takes a whole number.')
  if (writer === '' || cheaper === '') throw new BatonError('wrong-call', "--writer and --cheaper take a model's name.")
  const named = (name: string | undefined) => (name ? { name } : undefined)
  return newSearch(project, {
    budget: Number(budget),
    seed: Number(seed),
    writer: named(writer),
    cheaper: named(cheaper),
  })
}

/** Keeps a search in a file. It goes on only with the project, the cases and the options that it began with. */
function stateFile(path: string, project: Project, fresh: Search) {
  const basis = sha256(writeJson([project, fresh]))
  let search = fresh
  if (existsSync(path)) {
    const text = readFileSync(path, 'utf8')
    if (!text.startsWith(`{"basis":"${basis}"`)) {
      const message = `${path} is not a search of this project, with these cases and options. Delete it, or name another file.`
      throw new BatonError('wrong-call', message)
    }
    search = readJson<{ search: Search }>(text).search
  }
  let writing = Promise.resolve()
  // It quotes customers and what tools have read.
  const write = () =>
    writeOut(`${path}.part`, writeJson({ basis, search }), { mode: 0o600 }).then(() => rename(`${path}.part`, path))
  function save(): Promise<void> {
    writing = writing.then(write)
    return writing
  }
  return { search, save }
}

/** Prints each line once, when it first holds. */
function progressPrinter() {
  let [lastDoing, settled, isSplit] = ['', 0, false]
  return ({ spent, budget, doing, cases, candidates }: SearchReport) => {
    const print = (line: string) => console.error(printable(`[${spent}/${budget} calls] ${line}`))
    if (!isSplit && cases.heldOut > 0) {
      const sample = cases.measured < cases.all ? `It uses ${cases.measured} of the ${cases.all} cases. ` : ''
      print(`${sample}It holds out ${cases.heldOut} and learns from ${cases.learning}, of which ${cases.passed} pass.`)
      isSplit = true
    }
    for (const { title, reason, status, note, tried, passed, passedBefore } of candidates.slice(settled)) {
      if (status === 'trying') break
      const score = tried > 0 && `${passed} of ${tried} pass, against ${passedBefore} before.`
      print([`${++settled}. ${title}: ${status}.`, reason, score, note].filter(Boolean).join(' '))
    }
    if (doing && doing !== lastDoing) print(doing)
    lastDoing = doing ?? ''
  }
}

async function savingOf(model: string, charges: Record<'before' | 'after', Charge[]>): Promise<string> {
  const provider = providerFromEnvironment(process.env)
  const price = (side: Charge[]) => costOfCharges(side, NO_PRICES, provider ? [provider] : [])
  return describeSaving(model, charges, { before: await price(charges.before), after: await price(charges.after) })
}

/** The first Ctrl C ends the search, and the second the judging of its best. */
function heedInterrupts() {
  const [wrapUp, abort] = [new AbortController(), new AbortController()]
  process.once('SIGINT', () => {
    console.error('Stopping. The best so far is still judged, unless you press Ctrl C again.')
    wrapUp.abort()
    process.once('SIGINT', () => abort.abort(new BatonError('stopped', 'It was stopped, and nothing was written.')))
  })
  return { signal: abort.signal, wrapUp: wrapUp.signal }
}

export async function improveCommand(file: string, options: Options) {
  const { out, cases, state } = options
  const given = [cases, state, state && file].flatMap((path) => (path ? resolve(path) : []))
  if (new Set(given).size < given.length || [cases, state].some((path) => path && resolve(path) === resolve(out))) {
    throw new BatonError('wrong-call', '--out and --state must not name a file that is in use otherwise.')
  }
  if (!/^[1-9]\d?$/.test(options.atOnce)) throw new BatonError('wrong-call', '--at-once takes a number from 1 to 99.')
  const read = await readProjectFile(file)
  const errors = read.problems.filter((problem) => isError(problem) && !(cases && problem.path.startsWith('tests.')))
  if (errors.length > 0) throw new ProblemsError(errors, `${file} has mistakes that must be fixed first:`)
  const project = cases ? await withCases(read.project, cases) : read.project
  const fresh = searchOf(project, options)
  const { search, save } = state ? stateFile(state, project, fresh) : { search: fresh, save: async () => {} }
  const writeCopy = await editedCopy(file, read, out)
  // Before any model is paid for.
  const isNew = !existsSync(out)
  await writeOut(out, '', { flag: 'a' })
  if (isNew) rmSync(out)

  const printProgress = progressPrinter()
  await withSurroundings({ ...read, project }, ({ project: filled, resolveModel, toolsFor }) => {
    const host: ImproveHost = {
      project: filled,
      resolveModel,
      openFile: filesOfTests(read.files),
      toolsFor: (tried) => trialTools(toolsFor(tried), tried, filled),
      atOnce: Number(options.atOnce),
      pay: save,
      save: () => save().then(() => printProgress(reportSearch(project, search))),
    }
    printProgress(reportSearch(project, search))
    return improve(host, search, heedInterrupts())
  })

  const { result, ...report } = reportSearch(project, search)
  if (!result) throw new Error('The search has not ended.')
  const { charges, ...shown } = result
  if (report.cheaper && result.isOffered && charges) shown.summary += ` ${await savingOf(report.cheaper, charges)}`
  await writeCopy(result.edits)
  const lines = [
    `${shown.headline}. ${shown.summary}`,
    ...result.edits.map(({ path }) => `  Changed ${path.join('.')}`),
    `It made ${report.spent} of ${report.budget} model calls, and wrote ${out}${result.isOffered ? '' : ' with no change'}.`,
  ]
  console.log(options.json ? writeJson({ ...report, result: shown }, 2) : printable(lines.join('\n')))
  return EXIT.ok
}
