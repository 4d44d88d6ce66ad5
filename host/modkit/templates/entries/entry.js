// Written by `tickloom mod build`: ties the functions of src/mod.js to the component's exports.

import { fail, log } from 'tickloom:world/report@0.1.1'
import { begin } from './globals.js'
import { checkOf, interfaces } from './checks.js'
import contract from './contract.js'
import * as mod from './src/mod.js'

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
    const own = frames.filter((frame) => frame !== '' && !/(entry|initializer|checks|globals)\.js/.test(frame))
    fail([String(error), ...own.map((frame) => frame.replace(/@(.*\/)?(?=src\/)/, ' at '))].join('\n    in '))
  }
}

/**
 * @param {string} name
 * @param {import('./checks.js').Shape} result
 * @param {Served} served
 */
function answering (name, result, served) {
  const check = checkOf(result)
  return guarded((...parameters) => {
    const answer = served(...parameters)
    const fault = check(answer)
    if (fault) throw new TypeError(answer == null ? `${name} returned nothing` : `in what ${name} returned, \`result${fault[0]}\` ${fault[1]}`)
    return answer
  })
}

/**
 * @param {string} listed The hook, as plugin.toml names it.
 * @param {string} name Its function.
 */
function hook (listed, name) {
  const served = functions[name]
  if (typeof served === 'function') return answering(name, interfaces[listed].call.result, served)
  const exported = Object.keys(functions).join(', ') || 'nothing'
  throw new Error(`<tickloom>plugin.toml lists the hook ${listed}, but src/mod.js exports no function ${name}; it exports ${exported}<tickloom>`)
}

export const lifecycle = {
  start: guarded((launch) => {
    begin()
    for (const [name, unlisted] of Object.entries(contract.unlisted).filter(([name]) => typeof functions[name] === 'function')) {
      log('warn', `src/mod.js exports ${name}, which is never called, since \`hooks\` in plugin.toml leaves out \`${unlisted}\`; add it there`)
    }
    functions.start?.(launch)
  }),
  act: guarded(functions.act ?? (() => { throw new Error('src/mod.js exports no function act') })),
  save: answering('save', ['list', ['whole', '0', '255']], functions.save ?? (() => new Uint8Array())),
  report: guarded(functions.report ?? (() => {}))
}

