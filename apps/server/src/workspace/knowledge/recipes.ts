import type { Provider } from '@baton/adapters'
import {
  DEFAULT_LANGUAGE,
  type EmbeddingModel,
  type FileFormat,
  fileFormat,
  type KnowledgeBase,
  type Language,
  writeJson,
} from '@baton/spec'
import { sha256 } from '../../platform/sha256.ts'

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

/** The ingestions that each file of a knowledge base needs. */
export function planIngestions(base: KnowledgeBase, providers: Provider[]) {
  const { files = {}, language = DEFAULT_LANGUAGE, embedding } = base
  const provider = providers.find(({ name }) => name === embedding?.provider)
  return Object.entries(files).map(([name, file]) => {
    const text = planned(file.sha256, { format: fileFormat(name) ?? 'text', language })
    const vectors = embedding && provider && planned(text.key, vectorRecipe(provider, embedding.name))
    return { name, sha256: file.sha256, text, vectors }
  })
}
