import { type Model, ModelError, type ResolveModel } from '@baton/engine'
import {
  type ChannelSettings,
  channelOf,
  dailyTokensOf,
  estimateRequestTokens,
  estimateTokens,
  isSigned,
  type Trigger,
  totalTokens,
  triggerKind,
} from '@baton/spec'
import { LRUCache } from 'lru-cache'
import type { Allowance, RateLimiter } from '../../platform/database/rate-limiter.ts'
import { RetryLaterError } from '../../platform/http/http-errors.ts'

const DAY_MS = 86_400_000

export const DAILY_LIMIT = {
  code: 'daily-limit',
  message: 'This agent has reached its limit for today. Try again after midnight UTC.',
}

export function capOf(trigger: Trigger): number | undefined {
  if (isSigned(trigger)) return trigger.dailyTokens
  const { access, converses } = triggerKind(trigger)
  if (access) return dailyTokensOf(access(trigger) ?? {})
  // Anyone can write to a chat service's bot.
  return converses && dailyTokensOf({ access: 'public', dailyTokens: (trigger as ChannelSettings).dailyTokens })
}

type Cap = Allowance & { projectId: string }

function allowanceOf(projectId: string, trigger: Trigger): Cap | undefined {
  const cap = capOf(trigger)
  if (cap === undefined) return undefined
  const endsAt = (Math.floor(Date.now() / DAY_MS) + 1) * DAY_MS
  return {
    projectId,
    key: `${projectId} tokens ${endsAt} ${channelOf(trigger)}`,
    limit: cap,
    seconds: Math.ceil((endsAt - Date.now()) / 1000),
  }
}

/**
 * The triggers' daily token caps, counted in the database. A call is counted before it is made, by an estimate, so calls
 * at the same time see each other, and one that is cut short or loses its worker has been counted.
 */
export class DailyCaps {
  private readonly reported = new LRUCache<string, true>({ max: 10_000 })

  /** `onSpent` hears of the first refusal of each cap in this process. */
  constructor(
    private readonly limiter: RateLimiter,
    private readonly onSpent: (projectId: string) => void,
  ) {}

  async isSpent(projectId: string, trigger: Trigger): Promise<boolean> {
    const allowance = allowanceOf(projectId, trigger)
    return allowance !== undefined && (await this.limiter.secondsToWait(allowance)) > 0
  }

  async assertLeft(projectId: string, trigger: Trigger): Promise<void> {
    const allowance = allowanceOf(projectId, trigger)
    if (allowance && (await this.limiter.secondsToWait(allowance))) throw this.refusal(allowance)
  }

  /** The models of a run that came through this trigger. */
  guard(resolveModel: ResolveModel, projectId: string, trigger: Trigger): ResolveModel {
    const counted = (model: Model): Model => {
      const { fallback } = model
      return {
        ...model,
        fallback: fallback && (async () => counted(await fallback())),
        generate: (...call) => this.generate(model, allowanceOf(projectId, trigger), ...call),
      }
    }
    return async (settings) => counted(await resolveModel(settings))
  }

  private refusal({ projectId, key, limit, seconds }: Cap): RetryLaterError {
    if (!this.reported.has(`${key} ${limit}`)) this.onSpent(projectId)
    this.reported.set(`${key} ${limit}`, true)
    return new RetryLaterError(DAILY_LIMIT.code, DAILY_LIMIT.message, seconds)
  }

  private async generate(model: Model, allowance: Cap | undefined, ...[request, call]: Parameters<Model['generate']>) {
    if (!allowance || model.simulated) return model.generate(request, call)
    const reserved = estimateRequestTokens(request)
    if (await this.limiter.take(allowance, reserved)) throw this.refusal(allowance)
    let streamed = ''
    const noting = (listener: (text: string) => void) => (text: string) => {
      streamed += text
      listener(text)
    }
    let used: number | undefined
    try {
      const response = await model.generate(request, {
        ...call,
        onText: noting(call.onText),
        onReasoning: noting(call.onReasoning),
      })
      used = totalTokens(response.usage) || reserved + estimateTokens(response.message)
      return response
    } catch (error) {
      // An outage must not use up the day.
      if (error instanceof ModelError && !streamed && !call.signal.aborted) used = 0
      throw error
    } finally {
      await this.limiter.adjust(allowance, used === undefined ? estimateTokens(streamed) : used - reserved)
    }
  }
}
