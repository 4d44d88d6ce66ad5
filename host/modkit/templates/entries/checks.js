// Written by `tickloom mod build`: checks values against the WIT, since a wrong one would become 0 without a word.

import contract from './contract.js'

/**
 * A check gives nothing, or the path to what is wrong and the words for it.
 * @typedef {(value: any) => [string, string] | undefined} Check
 * @typedef {[string, any?, any?]} Shape
 */

/** @param {unknown} value */
export const shown = (value) => typeof value === 'object'
  ? JSON.stringify(value, (_, part) => typeof part === 'bigint' ? String(part) : part)
  : String(value)

/** @type {(value: unknown, wanted: string) => [string, string]} */
const wrong = (value, wanted) => ['', `is ${value === undefined ? 'missing' : typeof value === 'string' ? `the text '${value}'` : shown(value)}; it must be ${wanted}`]

/** @type {(step: string, fault: [string, string] | undefined) => [string, string] | undefined} */
const below = (step, fault) => fault && [step + fault[0], fault[1]]

/** @type {Record<string, (first: any, second: any) => Check>} */
const makers = {
  any: () => () => undefined,
  flag: () => (value) => typeof value === 'boolean' ? undefined : wrong(value, 'true or false'),
  text: () => (value) => typeof value === 'string' ? undefined : wrong(value, 'text'),
  number: () => (value) => typeof value === 'number' && !Number.isNaN(value) ? undefined : wrong(value, 'a number'),
  enum: (cases) => (value) => cases.includes(value) ? undefined : wrong(value, `one of ${cases.join(', ')}`),
  whole (first, last) {
    const [min, max] = [BigInt(first), BigInt(last)]
    const isWide = max > 2n ** 32n
    const wanted = `a whole number from ${min} to ${max}${isWide ? ', as a BigInt such as 5n' : ''}`
    return (value) => (isWide ? typeof value === 'bigint' || Number.isSafeInteger(value) : Number.isInteger(value)) && value >= min && value <= max
      ? undefined
      : wrong(value, wanted)
  },
  option (inner) {
    const check = checkOf(inner)
    return (value) => value == null ? undefined : check(value)
  },
  list (item) {
    const check = checkOf(item)
    return (value) => {
      if (!Array.isArray(value) && !ArrayBuffer.isView(value)) return wrong(value, 'an array')
      for (const [index, one] of /** @type {unknown[]} */ (value).entries()) {
        const fault = check(one)
        if (fault) return below(`[${index}]`, fault)
      }
    }
  },
  record (shapes) {
    const names = Object.keys(shapes)
    const checks = names.map((name) => checkOf(shapes[name]))
    return (value) => {
      if (typeof value !== 'object' || value === null) return wrong(value, `an object with ${names.join(', ')}`)
      for (const name in value) if (!(name in shapes)) return [`.${name}`, `is no field; the fields are ${names.join(', ')}`]
      for (let index = 0; index < names.length; index++) {
        const fault = checks[index](value[names[index]])
        if (fault) return below(`.${names[index]}`, fault)
      }
    }
  },
  variant (shapes) {
    const checks = new Map(Object.keys(shapes).map((tag) => [tag, checkOf(shapes[tag])]))
    const wanted = `an object whose tag is one of ${[...checks.keys()].join(', ')}`
    return (value) => checks.has(value?.tag) ? below('.val', checks.get(value.tag)?.(value.val)) : wrong(value, wanted)
  }
}

/** @param {Shape} shape */
export const checkOf = ([kind, first, second]) => makers[kind](first, second)

/** @type {Record<string, Record<string, { parameters: [string, Shape][], result: Shape }>>} */
export const interfaces = /** @type {any} */ (contract.interfaces)

/**
 * An import that checks its arguments.
 * @template {any[]} Given
 * @template Result
 * @param {(...values: Given) => Result} imported
 * @param {string} from
 * @param {string} name
 * @returns {(...values: Given) => Result}
 */
export function checked (imported, from, name) {
  const { parameters } = interfaces[from][name]
  const checks = parameters.map(([, shape]) => checkOf(shape))
  return (...values) => {
    for (let index = 0; index < checks.length; index++) {
      const fault = checks[index](values[index])
      if (fault) throw new TypeError(`in the call of ${from}.${name}, \`${parameters[index][0]}${fault[0]}\` ${fault[1]}`)
    }
    return imported(...values)
  }
}
