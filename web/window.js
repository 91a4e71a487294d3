// The page's side of viewer/gl/web/window.cpp: the canvas, its input, and when to draw.
import { notify, showStop } from "./messages.js";

/** Of several dropped files, the first with one of these endings is opened. */
const droppedFirst = [".json", ".jsonl", ".gltf", ".glb", ".obj", ".stl", ".ply"];
/** For each bit of a PointerEvent's `buttons`, in the order of the program's Button. */
const buttonBits = [1, 2, 4];
/** With Ctrl, the browser keeps these. V must be among them, or there would be no paste event. */
const browserShortcuts = new Set("vrltwj0123456789+-=");

export class PageWindow {
  canvas;
  /** How many have been drawn. */
  frames = 0;

  #system;
  #state = null;
  #frameRequest = 0;
  #timer = 0;
  #buttons = 0;
  #heldKeys = new Map();
  #pasted = null;

  constructor(canvas, system) {
    this.canvas = canvas;
    this.#system = system;
  }

  run(state) {
    this.#state = state;
    this.#listenToPointer();
    this.#listenToKeys();
    this.#listenToPage();
    this.#followLink();
    this.canvas.focus();
  }

  stop(cause) {
    this.#state = null;
    showStop(`${cause} Reload the page, and it will offer your unsaved work.`);
  }

  wake() {
    this.#frameRequest ||= requestAnimationFrame(() => this.drawFrame());
  }

  /** Whether no frame is due at once. */
  get resting() {
    return this.#frameRequest === 0;
  }

  /** The texts and controls of the last frame, each as its name and the x and y of its middle. */
  shown() {
    return this.#state.shown();
  }

  drawFrame() {
    cancelAnimationFrame(this.#frameRequest);
    clearTimeout(this.#timer);
    this.#frameRequest = 0;
    for (const [side, shown] of [["width", this.canvas.clientWidth], ["height", this.canvas.clientHeight]]) {
      const pixels = Math.max(Math.round(shown * devicePixelRatio), 1);
      if (this.canvas[side] !== pixels) { // Setting it at all would make a new buffer.
        this.canvas[side] = pixels;
      }
    }
    const seconds = this.#state?.drawFrame() ?? -1;
    ++this.frames;
    if (seconds === 0) {
      this.wake();
    } else if (seconds > 0) {
      this.#timer = setTimeout(() => this.wake(), 1000 * seconds);
    }
  }

  setTitle(title) {
    if (document.title !== title) {
      document.title = title;
    }
  }

  /** The text of the last paste event. Without one it asks the browser, and gives null for now. */
  takePasted() {
    const text = this.#pasted;
    this.#pasted = null;
    if (text === null) {
      navigator.clipboard?.readText().then((read) => this.#paste(read), () => {});
    }
    return text;
  }

  #paste(text) {
    this.#pasted = text;
    for (const down of [true, false]) {
      this.#state.hold(down, false, false);
      this.#state.key("v", "KeyV", down, false);
    }
    this.wake();
  }

  /** Dear ImGui calls it too, so it cannot throw. */
  copy(text) {
    const trouble = this.#system.copy("text/plain", text);
    if (trouble) {
      notify(`Nothing was copied. ${trouble}`);
    }
  }

  #on(target, type, handle) {
    target.addEventListener(type, (event) => {
      if (this.#state) {
        this.#state.hold(Boolean(event.ctrlKey || event.metaKey), Boolean(event.shiftKey), Boolean(event.altKey));
        handle(event);
        this.wake();
      }
    }, { passive: false });
  }

  #listenToPointer() {
    // A second button that goes down or up makes only a pointermove.
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
      this.#on(this.canvas, type, (event) => {
        if (!event.isPrimary) {
          return;
        }
        if (type === "pointerdown") {
          this.canvas.setPointerCapture(event.pointerId);
        }
        if (type !== "pointercancel") {
          this.#state.moved(event.clientX, event.clientY);
        }
        buttonBits.forEach((bit, button) => {
          if ((event.buttons ^ this.#buttons) & bit) {
            this.#state.button(button, (event.buttons & bit) !== 0);
          }
        });
        this.#buttons = event.buttons;
      });
    }
    this.#on(this.canvas, "pointerleave", () => this.#state.left());
    this.#on(this.canvas, "contextmenu", (event) => event.preventDefault());
    this.#on(this.canvas, "wheel", (event) => {
      event.preventDefault();
      const perNotch = [100, 3, 1][event.deltaMode]; // In pixels, lines or pages.
      this.#state.scrolled(-event.deltaX / perNotch, -event.deltaY / perNotch);
    });
  }

  #listenToKeys() {
    const release = (code) => {
      this.#state.key(this.#heldKeys.get(code) ?? "", this.#heldKeys.has(code) ? code : "", false, false);
      this.#heldKeys.delete(code);
    };
    this.#on(window, "keydown", (event) => {
      const command = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
      const letter = /^[ -~]$/.test(event.key) ? event.key.toLowerCase() : event.code.replace(/^Key/, "").toLowerCase();
      if ((command && (browserShortcuts.has(letter) || (event.shiftKey && letter === "i")))
          || (event.shiftKey && event.key === "Insert") || /^F([3-9]|1\d)$/.test(event.key)) {
        return;
      }
      event.preventDefault();
      this.#heldKeys.set(event.code, event.key);
      this.#state.key(event.key, event.code, true, event.repeat);
      if (!command && [...event.key].length === 1) {
        this.#state.typed(event.key.codePointAt(0));
      }
      if (event.metaKey) { // macOS sends no keyup while Command is held.
        release(event.code);
      }
    });
    this.#on(window, "keyup", (event) => release(event.code));
    this.#on(window, "blur", () => [...this.#heldKeys.keys()].forEach(release));
    this.#on(document, "paste", (event) => this.#paste(event.clipboardData.getData("text/plain")));
  }

  #listenToPage() {
    this.#on(window, "resize", () => this.#state.exposed());
    this.#on(window, "hashchange", () => this.#followLink());
    this.#on(window, "dragover", (event) => event.preventDefault());
    this.#on(window, "drop", async (event) => {
      event.preventDefault();
      const path = await this.#system.take([...event.dataTransfer.files], droppedFirst);
      if (path) {
        this.#state.dropped(path);
        this.wake();
      }
    });
    this.#on(this.canvas, "webglcontextlost", () => this.stop("The browser has taken the graphics away."));
  }

  #followLink() {
    if (location.hash) {
      this.#state.followed(location.hash);
    }
  }
}
