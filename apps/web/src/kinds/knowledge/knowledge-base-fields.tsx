import { DEFAULT_LANGUAGE, hasSources, type KnowledgeBase, LANGUAGES, type Language, writeJson } from '@baton/spec'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { at, type Binding, fieldPath } from '../../fields/form/binding.ts'
import { Group } from '../../fields/form/group.tsx'
import { SelectField } from '../../fields/form/select-field.tsx'
import { LongTextField } from '../../fields/form/text-field.tsx'
import { EmbeddingFields } from './embedding-fields.tsx'
import { FileList } from './file-list.tsx'
import { SearchBox } from './search-box.tsx'
import { SitesGroup } from './site-list.tsx'

const optionOf = (language: Language) =>
  language === 'simple'
    ? { label: 'Other or mixed', hint: 'Words match as they are written. This suits Chinese, Japanese and Korean too.' }
    : {
        label: language.charAt(0).toUpperCase() + language.slice(1),
        hint: 'A word also matches its other forms in this language.',
      }

const LANGUAGE_OPTIONS = Object.fromEntries(LANGUAGES.map((language) => [language, optionOf(language)])) as Record<
  Language,
  ReturnType<typeof optionOf>
>

export function AboutFields({ resource }: { resource: Binding<KnowledgeBase> }) {
  return (
    <>
      <LongTextField
        binding={at(resource, 'description')}
        label="Description"
        hint="What the documents cover. A tool with no description of its own uses this."
      />
      <SelectField
        binding={at(resource, 'language')}
        label="Language"
        options={LANGUAGE_OPTIONS}
        fallback={DEFAULT_LANGUAGE}
      />
    </>
  )
}

export function KnowledgeBaseFields({ resource }: { resource: Binding<KnowledgeBase> }) {
  const { value: base = {}, path } = resource
  return (
    <>
      <AboutFields resource={resource} />
      <Group title="Files">
        <FileList base={path.at(-1) ?? ''} field={fieldPath(at(resource, 'files'))} />
      </Group>
      <SitesGroup base={path.at(-1) ?? ''} field={fieldPath(at(resource, 'sites'))} />
      <ForBuilders>{hasSources(base) && <SearchBox base={base} />}</ForBuilders>
      <EmbeddingFields key={writeJson(base.embedding)} resource={resource} />
    </>
  )
}
