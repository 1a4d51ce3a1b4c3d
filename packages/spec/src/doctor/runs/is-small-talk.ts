import { wordsOf } from '../wording.ts'

const MAX_CHARS = 60

const COURTESIES = new Set(
  `hi hello hey thanks thank thx cheers bye goodbye morning afternoon evening
  hallo danke dank tschüss morgen tag hola gracias adiós días tardes bonjour bonsoir salut merci ciao grazie buongiorno
  olá oi obrigado obrigada hoi bedankt hej tack cześć dziękuję merhaba teşekkürler привет здравствуйте спасибо
  你好 您好 谢谢 謝謝 再见 こんにちは ありがとう ありがとうございます 안녕하세요 감사합니다 مرحبا شكرا नमस्ते धन्यवाद`.split(
    /\s+/,
  ),
)
const PADDING = new Set(
  'good there you very so much a lot many great how are guten vielen muchas buenos buenas beaucoup mille muito'.split(
    ' ',
  ),
)

/** Whether a message is only a greeting or a thanks. Shortness would not tell: "yes" and "refund please" are requests. */
export function isSmallTalk(message: string): boolean {
  const words = message.length > MAX_CHARS ? [] : wordsOf(message).filter((word) => !PADDING.has(word))
  return words.length > 0 && words.every((word) => COURTESIES.has(word))
}
