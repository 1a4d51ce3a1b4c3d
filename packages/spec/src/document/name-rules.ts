export const MAX_NAME_LENGTH = 64

export interface NameRule {
  shape: RegExp
  /** The shape in words. */
  text: string
  reserved?: Set<string>
}

export const NAME_RULE: NameRule = {
  shape: /^[A-Za-z][\w-]{0,63}$/,
  text: `A name starts with a letter (A to Z) and goes on with letters, digits, _ and -, up to ${MAX_NAME_LENGTH} characters.`,
}

export const IDENTIFIER_RULE: NameRule = {
  shape: /^[A-Za-z]\w{0,63}$/,
  text: `This name starts with a letter (A to Z) and goes on with letters, digits and _, up to ${MAX_NAME_LENGTH} characters.`,
  reserved: new Set(
    'as break const continue else false for function if import in let loop namespace null package return true var void while'.split(
      ' ',
    ),
  ),
}

export const NAME_IS_RESERVED = 'This word is reserved in expressions. Choose another name.'

/** How `name` breaks the rule, if it does. */
export function breachOf({ shape, text, reserved }: NameRule, name: string): string | undefined {
  if (!shape.test(name)) return text
  return reserved?.has(name) ? NAME_IS_RESERVED : undefined
}
