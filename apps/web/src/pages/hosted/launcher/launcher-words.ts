import type { Language } from '../../../base/messenger/choose-language.ts'

type LauncherWords = Record<'chat' | 'unread' | 'loading' | 'unavailable' | 'close', string>

/** All in the script: they are few, and must be there when nothing else can be loaded. */
export const LAUNCHER_WORDS: Record<Language, LauncherWords> = {
  en: {
    chat: 'Chat',
    unread: 'new messages',
    loading: 'Loading…',
    unavailable: 'The chat is not available right now. Please try again later.',
    close: 'Close',
  },
  ar: {
    chat: 'الدردشة',
    unread: 'رسائل جديدة',
    loading: 'جارٍ التحميل…',
    unavailable: 'الدردشة غير متاحة الآن. يُرجى المحاولة لاحقًا.',
    close: 'إغلاق',
  },
  de: {
    chat: 'Chat',
    unread: 'neue Nachrichten',
    loading: 'Wird geladen…',
    unavailable: 'Der Chat ist gerade nicht verfügbar. Bitte versuchen Sie es später noch einmal.',
    close: 'Schließen',
  },
  es: {
    chat: 'Chat',
    unread: 'mensajes nuevos',
    loading: 'Cargando…',
    unavailable: 'El chat no está disponible ahora. Inténtalo más tarde.',
    close: 'Cerrar',
  },
  fr: {
    chat: 'Chat',
    unread: 'nouveaux messages',
    loading: 'Chargement…',
    unavailable: 'Le chat est indisponible pour le moment. Veuillez réessayer plus tard.',
    close: 'Fermer',
  },
  he: {
    chat: 'צ׳אט',
    unread: 'הודעות חדשות',
    loading: 'בטעינה…',
    unavailable: 'הצ׳אט אינו זמין כרגע. נסו שוב מאוחר יותר.',
    close: 'סגירה',
  },
  hi: {
    chat: 'चैट',
    unread: 'नए संदेश',
    loading: 'लोड हो रहा है…',
    unavailable: 'चैट अभी उपलब्ध नहीं है। कृपया बाद में कोशिश करें।',
    close: 'बंद करें',
  },
  it: {
    chat: 'Chat',
    unread: 'nuovi messaggi',
    loading: 'Caricamento…',
    unavailable: 'La chat non è disponibile al momento. Riprova più tardi.',
    close: 'Chiudi',
  },
  ja: {
    chat: 'チャット',
    unread: '新着メッセージ',
    loading: '読み込み中…',
    unavailable: '現在チャットをご利用いただけません。しばらくしてからお試しください。',
    close: '閉じる',
  },
  ko: {
    chat: '채팅',
    unread: '새 메시지',
    loading: '불러오는 중…',
    unavailable: '지금은 채팅을 이용할 수 없습니다. 나중에 다시 시도해 주세요.',
    close: '닫기',
  },
  nl: {
    chat: 'Chat',
    unread: 'nieuwe berichten',
    loading: 'Laden…',
    unavailable: 'De chat is nu niet beschikbaar. Probeer het later opnieuw.',
    close: 'Sluiten',
  },
  pl: {
    chat: 'Czat',
    unread: 'nowe wiadomości',
    loading: 'Wczytywanie…',
    unavailable: 'Czat jest teraz niedostępny. Spróbuj ponownie później.',
    close: 'Zamknij',
  },
  pt: {
    chat: 'Chat',
    unread: 'novas mensagens',
    loading: 'Carregando…',
    unavailable: 'O chat não está disponível no momento. Tente mais tarde.',
    close: 'Fechar',
  },
  tr: {
    chat: 'Sohbet',
    unread: 'yeni mesajlar',
    loading: 'Yükleniyor…',
    unavailable: 'Sohbet şu anda kullanılamıyor. Lütfen daha sonra tekrar deneyin.',
    close: 'Kapat',
  },
  zh: { chat: '聊天', unread: '新消息', loading: '加载中…', unavailable: '聊天暂不可用，请稍后再试。', close: '关闭' },
}
