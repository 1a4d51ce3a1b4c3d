import { checkSmtpAccount } from '../../email/check-mail-account.ts'
import { checkAddressList } from '../../email/mailbox.ts'
import type { ToolKind } from '../tool-kind.ts'
import type { EmailTool } from './index.ts'

/** Whoever binds `to` means to choose who gets the email, so the model may add no copy. */
export const takesCopies = ({ inputs = {} }: EmailTool): boolean => !inputs.to || !!inputs.cc

const text = (description: string) => ({ type: 'string', description })

export const emailToolKind: ToolKind<EmailTool> = {
  defaults: { approval: true },
  timeoutSeconds: 60,
  defaultDescription: ({ recipients = [] }) =>
    recipients.length > 0 ? `Sends an email, only to: ${recipients.join(', ')}` : 'Sends an email',
  explainsItself: true,
  parameters: (tool) => ({
    type: 'object',
    properties: {
      to: text('Email addresses, with commas between them.'),
      ...(takesCopies(tool) && { cc: text('Email addresses that get a copy.') }),
      subject: text('One line.'),
      body: text('The whole message, in Markdown.'),
    },
    required: ['to', 'subject', 'body'],
  }),
  passesFiles: 'The names of your files to attach.',
  signsIn: () => false,
  *check(tool, _project, at) {
    yield* checkSmtpAccount(tool.smtp, [...at, 'smtp'])
    yield* checkAddressList(tool.recipients, [...at, 'recipients'])
  },
}
