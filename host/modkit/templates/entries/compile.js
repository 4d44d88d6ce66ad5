// Compiles a project with jco's own compiler. `jco componentize` takes a single file or a bundle,
// and errors in a bundle would not name the author's files and lines.

import { componentize } from '@bytecodealliance/componentize-js'
import { _addPreopen } from '@bytecodealliance/preview2-shim/filesystem'
import { writeFile } from 'node:fs/promises'
import { resolve } from 'node:path'

const [project, entry, wit, out] = process.argv.slice(1)
process.chdir(project)
// Part of the compiler is itself a component, which reads the WIT through this. On Windows it asks
// for `//?/C:/…`, so it gets the root, as jco gives it.
_addPreopen('/', process.platform === 'win32' ? '//' : '/')
try {
  const { component } = await componentize({
    sourcePath: resolve(entry),
    witPath: resolve(wit),
    disableFeatures: ['stdio', 'random', 'clocks', 'http', 'fetch-event']
  })
  await writeFile(out, component)
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
}
