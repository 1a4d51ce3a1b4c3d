import { isRecord } from '@baton/spec'
import { llamaCppProps, type ServerLine } from '../../transport/ask-server.ts'

/** Asks llama.cpp's server whether it knows the form of this model's tool calls. Undefined if it does not say. */
export async function llamaCppParsesCalls(line: ServerLine): Promise<boolean | undefined> {
  const props = await llamaCppProps(line)
  const parses =
    isRecord(props) && isRecord(props.chat_template_caps) ? props.chat_template_caps.supports_tool_calls : undefined
  return typeof parses === 'boolean' ? parses : undefined
}
