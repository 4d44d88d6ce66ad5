// The bundled `old-dive` in JavaScript: the dragon climbs and dives as it did before 1.14.

import * as next from 'tickloom:dragon/flight@0.1.0'
import * as settings from 'tickloom:world/settings@0.1.0'

let lift = 0

export function start () {
  const setting = settings.get('lift')
  if (setting.tag === 'float') lift = setting.val
}

/** @type {typeof next.call} */
export function flight (steering) {
  if (lift > 5) throw new RangeError(`a lift of ${lift} is more than this example takes`)
  return next.call({ ...steering, lift })
}
