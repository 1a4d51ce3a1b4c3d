const THINGS =
  'order|tracking|invoice|ticket|booking|shipment|parcel|serial|reference|transaction|confirmation|bestell|auftrags|rechnungs|sendungs'
const NUMBER = String.raw`(?:[ _-]?(?:number|nummer|num|no|nr|id|code|ref)\.?| ?#|"(?=:))`
const NUMBER_FIRST = '(?:num[eé]ro|n[uú]mero|n[°º]) (?:de |do |d.)?(?:commande|suivi|pedido|seguimiento|ordine)'
const LINK = String.raw`(?: is| ist| lautet| est| es)?["'*\x60 :=#]{0,6}$`

/** Ends a text that says outright that an id comes next: "order number is", "Order #", `"order_id":`. */
export const ID_LABEL = new RegExp(
  `(?:(?:${THINGS})${NUMBER}|${NUMBER_FIRST}|imei|iccid|订单号|注文番号は?)${LINK}`,
  'i',
)

/** Ends a text whose last word leads to the number of a thing: "order", "invoice", "about". */
export const ID_WORD = new RegExp(
  `(?:${THINGS}|bestellung|commande|pedido|account|isbn|sku|ssn|licen[cs]e|zip|about|regarding|(?:call|contact)id|\\bid|_id|\\bref)${NUMBER}?${LINK}`,
  'i',
)
