import { type Rating, readJson } from '@baton/spec'

export interface StoredRating {
  rating: string
  commentJson: string | null
}

export function readRating(stored: StoredRating | null | undefined): Rating | undefined {
  if (!stored) return undefined
  const rating = stored.rating as Rating['rating']
  return stored.commentJson ? { rating, comment: readJson(stored.commentJson) } : { rating }
}
