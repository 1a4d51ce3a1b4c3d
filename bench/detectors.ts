// Measures the guardrails' detectors on a labelled set in the format of Presidio's synth_dataset_v2.json.
// Usage: npm run bench:detectors -- FILE [--show]. With --show it lists the mistakes of the tuning half.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { loadFinder } from '../packages/engine/src/guardrails/find/load-finder.ts'
import { DETECTORS, type DetectorName, type Guardrail, readJson } from '../packages/spec/src/index.ts'

interface Sample {
  full_text: string
  template_id: number
  spans: { entity_type: string; start_position: number; end_position: number }[]
}

const LABELS: Partial<Record<DetectorName, string>> = {
  card: 'CREDIT_CARD',
  iban: 'IBAN_CODE',
  email: 'EMAIL_ADDRESS',
  phone: 'PHONE_NUMBER',
}

const { positionals, values } = parseArgs({ allowPositionals: true, options: { show: { type: 'boolean' } } })
if (!positionals[0]) throw new Error('Give the path of the set. docs/reference/guardrails.md says where to get it.')
const samples = readJson(readFileSync(positionals[0], 'utf8')) as Sample[]

const find = async (guardrail: Guardrail, text: string) => (await loadFinder(guardrail)).find(text)

/** A miss leaves any letter or digit of a labelled value. A false alarm touches no value with the detector's label. */
async function measure(name: DetectorName, half: Sample[], shows: boolean) {
  const guardrail = { detect: [name] }
  const counts = { labelled: 0, missed: 0, falseAlarms: 0 }
  for (const { full_text: text, spans } of half) {
    const found = await find(guardrail, text)
    // The set counts code points.
    const indexOf = (position: number) => [...text].slice(0, position).join('').length
    const labelled = spans
      .filter(({ entity_type }) => entity_type === LABELS[name])
      .map((span) => ({ start: indexOf(span.start_position), end: indexOf(span.end_position) }))
    const isLeft = (at: number) => !found.some(({ start, end }) => start <= at && at < end)
    const missed = labelled.filter(({ start, end }) =>
      [...text.slice(start, end).matchAll(/[\p{L}\d]/gu)].some(({ index }) => isLeft(start + index)),
    )
    const alarms = found.filter((one) => !labelled.some(({ start, end }) => start < one.end && one.start < end))
    counts.labelled += labelled.length
    counts.missed += missed.length
    counts.falseAlarms += alarms.length
    for (const [kind, ranges] of Object.entries(shows ? { missed, alarms } : {})) {
      for (const { start, end } of ranges) {
        const around = `${text.slice(Math.max(0, start - 50), start)}«${text.slice(start, end)}»${text.slice(end, end + 20)}`
        console.log(name, kind, around.replaceAll('\n', '⏎'))
      }
    }
  }
  return counts
}

// By template, so that no sentence of the held-out half is seen in tuning.
for (const [remainder, title] of ['Tuning half', 'Held-out half'].entries()) {
  const half = samples.filter(({ template_id }) => template_id % 2 === remainder)
  const rows: Record<string, unknown> = {}
  for (const name of DETECTORS) rows[name] = await measure(name, half, Boolean(values.show) && remainder === 0)
  console.log(`${title}: ${half.length} texts`)
  console.table(rows)
}

const cards: Guardrail = { detect: ['card'] }
for (const words of ['Where is order', 'My order number is']) {
  let masked = 0
  for (let index = 0n; index < 10_000n; index++) {
    const number =
      10n ** 15n + (BigInt(`0x${createHash('sha256').update(String(index)).digest('hex')}`) % (9n * 10n ** 15n))
    masked += (await find(cards, `${words} ${number}`)).length
  }
  console.log(`"${words} …": ${masked} of 10,000 random numbers of 16 digits are taken for cards`)
}

const prose = samples.map(({ full_text }) => full_text).join('\n')
const guardrails: Record<string, Guardrail> = {
  ...Object.fromEntries(DETECTORS.map((name) => [name, { detect: [name] }])),
  '10,000 words': { words: Array.from({ length: 10_000 }, (_, index) => (index * 7919).toString(36)) },
}
const times: Record<string, Record<string, number>> = {}
for (const [name, guardrail] of Object.entries(guardrails)) {
  await find(guardrail, prose)
  times[name] = {}
  for (const megabytes of [1, 4]) {
    const text = prose.padEnd(megabytes * 2 ** 20, prose)
    const before = process.cpuUsage()
    await find(guardrail, text)
    times[name][`${megabytes} MB`] = Math.round(process.cpuUsage(before).user / 1000)
  }
}
console.log('Milliseconds of CPU')
console.table(times)
