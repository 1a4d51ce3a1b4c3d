import { RE2JS } from 're2js'

/**
 * A user's pattern runs on a stranger's text, where a native RegExp can block for seconds on a few dozen characters.
 * Throws if the pattern is malformed, or looks around or refers back.
 */
export const compilePattern = (pattern: string): RE2JS => RE2JS.compile(RE2JS.translateRegExp(pattern))
