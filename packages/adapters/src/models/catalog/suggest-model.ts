import type { PresetName } from '@baton/spec'
import type { ListedModel } from './list-models.ts'

/** Those that list the models of one maker, by their names in the package of prices. */
const MAKERS: Partial<Record<PresetName, string>> = {
  openai: 'openai',
  anthropic: 'anthropic',
  gemini: 'google',
  mistral: 'mistral',
}

/** The price, in dollars for a million input tokens, of a model that delegates well and surprises nobody with its bill. */
const MODEST_PRICE = 1
const SPECIALISED = /codex|search|research|instruct|computer|robotics|live|preview|exp\b|-chat|^ft:|:/

const familyOf = (name: string) => name.split('-')[0]
/** 5.6 in gpt-5.6-luna, and 4.5 in claude-haiku-4-5. Neither a date nor a size such as 20b. */
const versionOf = (name: string) => Number(/-(\d\d?(?:[.-]\d(?!\d))?)(?![\db])/.exec(name)?.[1]?.replace('-', '.') ?? 0)

/** The names that score highest. */
function best(names: string[], score: (name: string) => number): string[] {
  const scores = names.map(score)
  const top = Math.max(...scores)
  return names.filter((_, index) => scores[index] === top)
}

/**
 * The model to use where nobody has chosen one. From a maker's list, that is the modestly priced one of the newest generation
 * of its main family. From a server of one's own, it is the first. Azure's and OpenRouter's lists decide nothing.
 */
export async function suggestModel(preset: PresetName, models: ListedModel[]): Promise<string | undefined> {
  const usable = models.filter(({ isForChat }) => isForChat)
  const providerId = MAKERS[preset]
  if (!providerId) return preset === 'compatible' || preset === 'ollama' ? usable[0]?.name : undefined

  const { calcPrice } = await import('@pydantic/genai-prices')
  const priceOf = (name: string) => (calcPrice({ input_tokens: 1_000 }, name, { providerId })?.input_price ?? 0) * 1_000
  const all = usable.map(({ name }) => name)
  const retiring = new Set(usable.flatMap(({ name, isRetiring }) => (isRetiring ? name : [])))
  const preferences: ((name: string) => number)[] = [
    (name) => Number(!retiring.has(name)),
    (name) => Number(!SPECIALISED.test(name)),
    (name) => all.filter((other) => familyOf(other) === familyOf(name)).length,
    // One that is newer than the prices could cost anything.
    (name) => Number(priceOf(name) > 0),
    (name) => Math.floor(versionOf(name)),
    (name) => -Math.abs(Math.log(priceOf(name) / MODEST_PRICE)),
    versionOf,
    // An alias is shorter than the dated name that it stands for.
    (name) => -name.length,
  ]
  return preferences.reduce(best, all)[0]
}
