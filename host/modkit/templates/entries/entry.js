// Written by `tickloom mod build`: ties the functions of src/mod.js to the component's exports.

import { fail, log } from 'tickloom:world/report@0.1.1'
import * as mod from '../src/mod.js'

/** @typedef {(...parameters: unknown[]) => unknown} Served */

const functions = /** @type {Record<string, Served | undefined>} */ (/** @type {unknown} */ (mod))

/**
 * Ends the run with JavaScript's own account of whatever the function throws.
 * @param {Served} served
 * @returns {Served}
 */
const guarded = (served) => (...parameters) => {
  try {
    return served(...parameters)
  } catch (error) {
    const frames = String(Object(error).stack ?? '').split('\n')
    const own = frames.filter((frame) => frame !== '' && !/entry\.js|initializer\.js/.test(frame))
    fail([String(error), ...own.map((frame) => frame.replace(/@(.*\/)?(?=src\/)/, ' at '))].join('\n    in '))
  }
}

/**
 * @param {string} name
 * @param {'required' | 'optional'} answer
 */
const hook = (name, answer) => {
  const served = functions[name]
  if (served === undefined) throw new Error(`plugin.toml lists a hook for which src/mod.js exports no function ${name}`)
  return guarded((...parameters) => {
    const result = served(...parameters)
    // It would pass for false or 0.
    if (result == null && answer === 'required') throw new TypeError(`${name} returned nothing`)
    return result
  })
}

/** @param {unknown} value */
const shown = (value) => typeof value === 'object'
  ? JSON.stringify(value, (_, part) => typeof part === 'bigint' ? String(part) : part)
  : String(value)

console.log = console.warn = console.error = (...values) => log('warn', values.map(shown).join(' '))

export const lifecycle = {
  start: guarded(functions.start ?? (() => {})),
  act: guarded(functions.act ?? (() => { throw new Error('src/mod.js exports no function act') })),
  save: guarded(functions.save ?? (() => new Uint8Array())),
  report: guarded(functions.report ?? (() => {}))
}

