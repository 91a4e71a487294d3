// Loads the program and starts it as `graze` with no arguments. The page's link reaches it as its first input.
import createProgram from "./graze.js";
import { showProgress, showStop, uncover } from "./messages.js";
import { PageSystem } from "./system.js";
import { PageWindow } from "./window.js";

/** Compiles the program while it arrives, whatever type the server gives it. */
async function fetchProgram(imports) {
  const response = await fetch("graze.wasm");
  if (!response.ok) {
    throw new Error(`the server answered ${response.status} for graze.wasm`);
  }
  // A compressed answer's length is not that of the bytes that are counted here.
  const total = response.headers.has("Content-Encoding") ? 0 : Number(response.headers.get("Content-Length"));
  let received = 0;
  const counted = response.body.pipeThrough(new TransformStream({
    transform(chunk, next) {
      showProgress(received += chunk.length, total);
      next.enqueue(chunk);
    },
  }));
  return WebAssembly.instantiateStreaming(
    new Response(counted, { headers: { "Content-Type": "application/wasm" } }), imports);
}

async function start() {
  const system = new PageSystem();
  const pageWindow = new PageWindow(document.getElementById("canvas"), system);
  const printed = [];
  const program = await new Promise((resolve, reject) => createProgram({
    system,
    window: pageWindow,
    print: (line) => printed.push(line),
    printErr(line) {
      printed.push(line);
      console.warn(line);
    },
    instantiateWasm(imports, done) {
      fetchProgram(imports).then(({ instance, module }) => done(instance, module)).catch(reject);
      return {};
    },
  }).then(resolve, reject));
  await system.attach(program, () => pageWindow.wake());

  /** Runs a command line, such as ["eval", "welcome"]. */
  const run = (words) => ({ status: program.callMain(words), output: printed.splice(0).join("\n") });
  const { status, output } = run([]);
  if (status !== 0) {
    showStop(output);
    return;
  }
  // For the browser's console, and for tests.
  globalThis.graze = { run, files: program.FS, window: pageWindow };
  addEventListener("error", (event) => {
    if (event.error) {
      pageWindow.stop(`Graze has stopped (${event.error.message ?? "a fault of its own"}).`);
    }
  });
  pageWindow.drawFrame();
  uncover();
  performance.mark("first frame");
}

showProgress(0, 0);
start().catch((error) => showStop(`Graze could not be loaded: ${error.message}.`));
