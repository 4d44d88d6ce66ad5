// Written by `tickloom mod build`: the console, the clock and Math.random, as a run has them.
// A module's top level is run when it is built, where there is neither a run nor a seed.

import { tick } from 'tickloom:world/clock@0.1.1'
import { nextDouble } from 'tickloom:world/random@0.1.1'
import { log } from 'tickloom:world/report@0.1.1'
import { shown } from './checks.js'

/** What the top level has printed, until the run begins. @type {string[] | undefined} */
let early = []

export function begin () {
  const lines = early ?? []
  early = undefined
  for (const line of lines) log('warn', line)
}

/** @param {unknown[]} values */
function print (...values) {
  const line = values.map(shown).join(' ')
  if (early) early.push(line)
  else log('warn', line)
}

for (const name of ['log', 'info', 'debug', 'warn', 'error', 'trace', 'dir', 'table', 'group']) Reflect.set(console, name, print)
console.assert = (holds, ...values) => { if (!holds) print('Assertion failed:', ...values) }

Math.random = () => {
  if (early) throw new Error('<tickloom>Math.random is called at the top level, before there is a seed; call it in start or in a hook<tickloom>')
  return nextDouble('Math.random')
}

/** The run's time in milliseconds. */
const now = () => early ? 0 : Number(tick()) * 50

Date.now = performance.now = now
globalThis.Date = new Proxy(Date, {
  construct: (Real, parts, Made) => Reflect.construct(Real, parts.length > 0 ? parts : [now()], Made),
  apply: (Real) => String(new Real(now()))
})
