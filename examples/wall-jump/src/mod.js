// As in Wall-Jump!: hold a key in the air to cling to a wall, and let go to leap off.

import * as nextFall from 'tickloom:movement/fall@0.1.1'
import * as nextJump from 'tickloom:movement/jump@0.1.1'
import * as nextKeys from 'tickloom:movement/own-keys@0.1.1'
import { obstructs } from 'tickloom:world/physics@0.1.1'
import { measure } from 'tickloom:world/report@0.1.1'
import * as settings from 'tickloom:world/settings@0.1.1'

/** Half the player's width, and a little more. */
const REACH = 0.35
/** The ticks after which the player begins to slide. */
const GRIP = 15

let height = 0
let isHeld = false
/** The ticks on the wall, and the wall jumps so far. */
let state = new Uint32Array(2)

/** @param {{ saved?: Uint8Array }} launch */
export function start ({ saved }) {
  const setting = settings.get('height')
  if (setting.tag === 'float') height = setting.val
  if (saved) state = new Uint32Array(saved.slice().buffer)
}

export const save = () => new Uint8Array(state.buffer)

export const report = () => measure('wall_jumps', state[1])

/** @type {typeof nextKeys.call} */
export function ownKeys (subject, held) {
  isHeld = held.includes('cling')
  nextKeys.call(subject, held)
}

/** @type {typeof nextJump.call} */
export function jump (takeoff) {
  const leap = nextJump.call(takeoff)
  const [clung, { x, y, z }] = [state[0], takeoff.pos]
  const isAtWall = takeoff.footing === 'air' && (isHeld || clung > 0) &&
    obstructs({ min: { x: x - REACH, y, z: z - REACH }, max: { x: x + REACH, y: y + 1.8, z: z + REACH } })
  state[0] = isAtWall && isHeld && takeoff.velocity.y <= 0.1 ? clung + 1 : 0
  if (state[0] > 0) return { ...leap, velocity: { x: 0, y: clung > GRIP ? -0.1 : 0, z: 0 } }
  if (!isAtWall || clung === 0) return leap
  state[1]++
  return { ...leap, jumped: true, velocity: { ...leap.velocity, y: height } }
}

/** @type {typeof nextFall.call} */
export const fall = (descent) => nextFall.call({ ...descent, isHeld: descent.isHeld || state[0] > 0 })
