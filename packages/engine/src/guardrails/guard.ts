import { type GuardedPlace, type GuardrailNote, guardrailsOn, type Project, placesOf, type RunFile } from '@baton/spec'
import type { FileText } from '../ports.ts'
import type { Step } from '../run-scope.ts'
import { judgeText } from './judge-text.ts'
import { loadSeekers, Masker, type NamedGuardrail, needsJudge, type Seeker } from './masker.ts'

/** What was found in something so far, and what a judge would read of it. */
interface Check {
  on: GuardedPlace
  notes: GuardrailNote[]
  /** Masked already. Empty if there is nothing to judge. */
  text: string
  isJudgedBy?(guardrail: NamedGuardrail): boolean
}

export const blocking = (notes: GuardrailNote[] = []): GuardrailNote | undefined =>
  notes.find(({ action }) => action === 'block')

/** A project's guardrails, as one run uses them. */
export class Guard {
  private readonly seekers: Promise<Seeker[]>
  private readonly fileTexts = new Map<string, FileText>()

  constructor(private readonly project: Project) {
    this.seekers = loadSeekers(Object.entries(project.guardrails ?? {}))
  }

  /** One for the guardrails that are on any of these places. */
  async masker(...places: GuardedPlace[]): Promise<Masker> {
    const isOn = ({ guardrail }: Seeker) => placesOf(guardrail).some((place) => places.includes(place))
    return new Masker((await this.seekers).filter(isOn))
  }

  judges(on: GuardedPlace): NamedGuardrail[] {
    return guardrailsOn(this.project, on).filter(needsJudge)
  }

  /** A file moves between messages, tools and agents, so the guardrails of both ways in mask it. */
  async fileText({ sha256 }: RunFile, read: FileText): Promise<FileText> {
    const known = this.fileTexts.get(sha256)
    if (known || 'fault' in read) return known ?? read
    const masker = await this.masker('input', 'result')
    const text = masker.text(read.text)
    const masked: FileText = masker.total > 0 ? { ...read, text, isMasked: true } : read
    this.fileTexts.set(sha256, masked)
    return masked
  }

  /** Asks the judges, unless something is blocked already, and logs what was done. Returns the note that blocks, if any. */
  async conclude({ run, spanId, signal }: Step, check: Check): Promise<GuardrailNote | undefined> {
    const { on, text, isJudgedBy = () => true } = check
    const judges = blocking(check.notes) || !text.trim() ? [] : this.judges(on).filter(isJudgedBy)
    const judged = await Promise.all(judges.map((judge) => judgeText(judge, { on, text }, run.resolveModel, signal)))
    const reasons = await this.masker(on)
    signal.throwIfAborted()
    const notes = [...check.notes, ...judged.map(({ note }) => ({ ...note, reason: reasons.value(note.reason) }))]
    const paid = judged.flatMap((one) => one.paid)
    if (notes.length > 0)
      run.journal.record('guardrail.checked', spanId, { notes, paid: judges.length > 0 ? paid : undefined })
    return blocking(notes)
  }
}
