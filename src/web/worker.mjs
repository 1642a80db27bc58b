// The program, on a thread of its own. Each message is one run of it, or asks what is bundled.
import instantiate from 'generated/leaper.js';
import wasmBinary from 'generated/leaper.wasm';

/** @import { Command, Output } from './command.mjs' */
/** @import { Instance } from 'generated/leaper.js' */

/** @type {Iterator<number>} */
let input = [].values();
/** @type {number[]} */
const out = [];
/** @type {number[]} */
const errors = [];

const ready = instantiate({
  wasmBinary,
  stdin: () => input.next().value ?? null,
  stdout: (byte) => out.push(byte),
  stderr: (byte) => errors.push(byte),
});

/** @param {number[]} bytes Left empty. */
const takeText = (bytes) => new TextDecoder().decode(Uint8Array.from(bytes.splice(0)));

/**
 * @param {Instance} program
 * @param {Command} command
 * @returns {Output}
 */
function run(program, command) {
  input = new TextEncoder().encode(command.input).values();
  for (const [name, text] of Object.entries(command.files ?? {})) program.FS.writeFile(name, text);
  const top = program.stackSave(); // callMain() leaves the arguments on the stack
  const status = program.callMain(command.args);
  program.stackRestore(top);
  return { status, out: takeText(out), errors: takeText(errors) };
}

/**
 * The texts of a folder's YAML files, by name.
 * @param {Instance} program
 * @param {string} folder
 */
function readFolder({ FS }, folder) {
  const names = FS.readdir(folder).filter((name) => /\.ya?ml$/.test(name));
  return new Map(
    names
      .sort()
      .map((name) => [
        name.replace(/\.ya?ml$/, ''),
        FS.readFile(`${folder}/${name}`, { encoding: 'utf8' }),
      ]),
  );
}

/**
 * @param {Instance} program
 * @param {Command | 'files'} request
 */
const serve = (program, request) =>
  request === 'files'
    ? { rules: readFolder(program, '/rules'), games: readFolder(program, '/rules/games') }
    : run(program, request);

onmessage = ({ data }) =>
  ready.then((program) => postMessage(serve(program, data))).catch(reportError);
