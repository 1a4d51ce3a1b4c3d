import { type Charge, totalTokens } from '@baton/spec'

interface Sides<T> {
  before: T
  after: T
}

/** What a cheaper model saves. Where a model has no price, it says how much of the work has moved. */
export function describeSaving(model: string, { after }: Sides<Charge[]>, costs: Sides<number | null>): string {
  if (costs.before && costs.after !== null) {
    const saved = Math.round(100 * (1 - costs.after / costs.before))
    return saved > 0 ? `The team costs ${saved}% less.` : `But it saves nothing: the team costs ${-saved}% more.`
  }
  const tokens = (charges: Charge[]) => charges.reduce((sum, { usage }) => sum + (totalTokens(usage) || 1), 0)
  const share = Math.round((100 * tokens(after.filter((charge) => charge.model === model))) / (tokens(after) || 1))
  return `${share}% of the team's tokens then go to ${model}. No price is known to tell what that saves.`
}
