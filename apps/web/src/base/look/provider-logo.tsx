import type { PresetName } from '@baton/spec'
import anthropic from '@lobehub/icons-static-svg/icons/anthropic.svg'
import azure from '@lobehub/icons-static-svg/icons/azure-color.svg'
import bedrock from '@lobehub/icons-static-svg/icons/bedrock-color.svg'
import gemini from '@lobehub/icons-static-svg/icons/gemini-color.svg'
import mistral from '@lobehub/icons-static-svg/icons/mistral-color.svg'
import ollama from '@lobehub/icons-static-svg/icons/ollama.svg'
import openai from '@lobehub/icons-static-svg/icons/openai.svg'
import openrouter from '@lobehub/icons-static-svg/icons/openrouter.svg'
import { Server } from 'lucide-react'
import type { ComponentProps } from 'react'
import { Select } from '../ui/select.tsx'

// From Lobe Icons. Their licence is in pages/help/credits.md.
const COLORED: Partial<Record<PresetName, string>> = { azure, bedrock, gemini, mistral }
/** These take the colour of the text, so that they show in both themes. */
const PLAIN: Partial<Record<PresetName, string>> = { anthropic, ollama, openai, openrouter }

/** It always stands beside the provider's name, so it has no label of its own. */
export function ProviderLogo({ preset = 'compatible' }: { preset: PresetName | undefined }) {
  if (COLORED[preset]) return <img src={COLORED[preset]} alt="" className="size-4 shrink-0" />
  if (!PLAIN[preset]) return <Server aria-hidden className="size-4! shrink-0 text-muted" />
  const mask = `url("${PLAIN[preset]}") center / contain no-repeat`
  return <span aria-hidden style={{ mask }} className="block size-4 shrink-0 bg-fg" />
}

/** A select among providers, with the chosen one's logo. */
export function ProviderSelect({ preset, ...props }: ComponentProps<'select'> & { preset: PresetName | undefined }) {
  return (
    <div className="relative">
      <Select className="[&>select]:ps-8.5" {...props} />
      <span className="pointer-events-none absolute inset-y-0 start-2.5 flex items-center">
        <ProviderLogo preset={preset} />
      </span>
    </div>
  )
}
