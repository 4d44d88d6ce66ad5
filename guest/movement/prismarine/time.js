// Times prismarine-physics on a recording of 1.8.9, which comes as JSON on standard input.
// Prints the ticks per second of CPU time in its best round: stepping only, warm, with block objects cached.

import { createRequire } from 'node:module'
import { json } from 'node:stream/consumers'
import { Vec3 } from 'vec3'

/**
 * @typedef {[number, number, number]} Triple
 * @typedef {{ from: Triple, to: Triple, id: number, meta: number }} Filling
 * @typedef {{ start: { pos: Triple, vel: Triple, on_ground: boolean }, world: Filling[] }} Scene
 * @typedef {{ scene: Scene, inputs: { keys: string, yaw: number }[], rounds: number, seconds: number }} Job
 */

const VERSION = '1.8.8'
const MARGIN = 32

// These have no types, or none that fit a world without a bot.
const load = createRequire(import.meta.url)
const { Physics, PlayerState } = load('prismarine-physics')
const data = load('minecraft-data')(VERSION)
const Block = load('prismarine-block')(VERSION)

const { scene, inputs, rounds, seconds } = /** @type {Job} */ (await json(process.stdin))
const world = cachedWorld(scene.world)
const physics = Physics(data, world)
const ticks = inputs.map(({ keys, yaw }) => ({
  yaw: Math.PI - (yaw * Math.PI) / 180,
  control: {
    forward: keys.includes('W'),
    left: keys.includes('A'),
    back: keys.includes('S'),
    right: keys.includes('D'),
    jump: keys.includes('J'),
    sprint: keys.includes('P'),
    sneak: keys.includes('N')
  }
}))

// The first round warms the compiler and the cache.
const rates = Array.from({ length: rounds + 1 }, round)
console.log(Math.max(...rates))

/** @returns {number} ticks per second */
function round () {
  let spent = 0
  let count = 0
  while (spent < seconds) {
    const state = freshPlayer()
    const before = process.cpuUsage()
    for (const { yaw, control } of ticks) {
      state.yaw = yaw
      state.control = control
      physics.simulatePlayer(state, world)
    }
    const { user, system } = process.cpuUsage(before)
    spent += (user + system) / 1e6
    count += ticks.length
    if (!Number.isFinite(state.pos.z)) throw new Error('the player has no position')
  }
  return count / spent
}

function freshPlayer () {
  const { pos, vel, on_ground: onGround } = scene.start
  const entity = { position: new Vec3(...pos), velocity: new Vec3(...vel), onGround, yaw: 0, pitch: 0, effects: {} }
  return new PlayerState({ version: VERSION, entity, jumpTicks: 0, inventory: { slots: [] } }, {})
}

/**
 * A world that builds the block of each cell once, and finds it again by an index into an array.
 * @param {Filling[]} fillings
 */
function cachedWorld (fillings) {
  const least = [0, 1, 2].map(axis => Math.min(...fillings.map(({ from }) => from[axis])) - MARGIN)
  const [width, height, depth] = least.map((start, axis) => Math.max(...fillings.map(({ to }) => to[axis])) + MARGIN - start)
  const [west, bottom, north] = least
  const cache = new Array(width * height * depth).fill(null)

  /** @param {Triple} cell */
  function build (cell) {
    const holds = (/** @type {Filling} */ { from, to }) => cell.every((at, axis) => from[axis] <= at && at <= to[axis])
    const { id, meta } = fillings.filter(holds).at(-1) ?? { id: 0, meta: 0 }
    const block = new Block(id, 0, meta)
    block.position = new Vec3(...cell)
    return block
  }

  return {
    /** @param {Vec3} pos */
    getBlock (pos) {
      const x = Math.floor(pos.x) - west
      const y = Math.floor(pos.y) - bottom
      const z = Math.floor(pos.z) - north
      if (x < 0 || x >= width || y < 0 || y >= height || z < 0 || z >= depth) throw new Error('the player left the scene')
      return (cache[(z * height + y) * width + x] ??= build([x + west, y + bottom, z + north]))
    }
  }
}
