import type { Provider } from '@baton/adapters'
import {
  DEFAULT_LANGUAGE,
  type EmbeddingModel,
  type FileFormat,
  type KnowledgeBase,
  type Language,
  writeJson,
} from '@baton/spec'
import { sha256 } from '../../platform/sha256.ts'
import type { Source } from './sources.ts'

export interface TextRecipe {
  format: FileFormat
  language: Language
}

export interface VectorRecipe extends EmbeddingModel {
  /** Some servers ignore a model's name, so the vectors of another address are another model's. */
  urlHash: string
}

export const vectorRecipe = ({ name: provider, baseUrl }: Provider, name: string): VectorRecipe => ({
  provider,
  name,
  urlHash: sha256(baseUrl),
})

function planned(input: string, recipe: TextRecipe | VectorRecipe) {
  const recipeJson = writeJson(recipe)
  return { key: sha256(input + recipeJson), recipeJson }
}

/** The ingestions that each source needs, under a knowledge base's settings. */
export function planIngestions(sources: Source[], base: KnowledgeBase, providers: Provider[]) {
  const { language = DEFAULT_LANGUAGE, embedding } = base
  const provider = providers.find(({ name }) => name === embedding?.provider)
  const model = embedding && provider && vectorRecipe(provider, embedding.name)
  return sources.map((source) => {
    const text = planned(source.sha256, { format: source.format, language })
    return { ...source, text, vectors: model && planned(text.key, model) }
  })
}
