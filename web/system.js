// The page's side of viewer/platform/web/: files in and out, what outlasts a reload, and the clipboard.
import { notify } from "./messages.js";

const workFolder = "/Downloads";
const keyPrefix = "graze:";
const mostFileBytes = 2 ** 30;

const folderOf = (path) => path.slice(0, path.lastIndexOf("/"));

export class PageSystem {
  /** Each file in it is also an item of the browser's local storage. */
  keptFolder = "/Browser";

  #files;
  #lockedElsewhere = new Set();
  #unlockers = new Map();
  #picker = document.getElementById("picker");

  async attach(program, wake) {
    this.#files = program.FS;
    this.#files.mkdirTree(workFolder);
    this.#files.chdir(workFolder);
    this.#picker.addEventListener("change", async () => {
      const path = await this.take([...this.#picker.files], this.#picker.accept.split(","));
      this.#picker.value = "";
      if (path) {
        program.filePicked(path);
        wake();
      }
    });
    try {
      for (const key of Object.keys(localStorage).filter((each) => each.startsWith(keyPrefix))) {
        this.#store(key.slice(keyPrefix.length), localStorage.getItem(key));
      }
      const locks = await navigator.locks?.query();
      this.#lockedElsewhere = new Set(locks?.held.map((lock) => lock.name));
    } catch {
      notify("This browser lets the page keep nothing, so unsaved work will not outlast a reload.");
    }
  }

  #store(path, content) {
    this.#files.mkdirTree(folderOf(path));
    this.#files.writeFile(path, content);
  }

  /** Copies the user's files in, and gives the path of the one whose ending comes first in the list. */
  async take(files, endings) {
    const rank = (file) => {
      const place = endings.findIndex((ending) => file.name.toLowerCase().endsWith(ending));
      return place < 0 ? endings.length : place;
    };
    for (const file of files) {
      try {
        if (file.size > mostFileBytes) {
          throw new Error("a page takes files of at most 1 GiB, so this one needs the desktop Graze.");
        }
        this.#store(`${workFolder}/${file.name}`, new Uint8Array(await file.arrayBuffer()));
      } catch (error) {
        notify(`${file.name}: cannot read: ${error.message}`);
        return null;
      }
    }
    return files.length > 0 ? `${workFolder}/${files.sort((a, b) => rank(a) - rank(b))[0].name}` : null;
  }

  pick(endings) {
    this.#picker.accept = endings;
    this.#picker.click();
  }

  /** Gives what went wrong, or nothing. */
  write(path, bytes) {
    try {
      if (path.startsWith(`${this.keptFolder}/`)) {
        localStorage.setItem(keyPrefix + path, new TextDecoder().decode(bytes));
      } else {
        const link = document.createElement("a");
        link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
        link.download = path.slice(folderOf(path).length + 1);
        link.click();
        setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
      }
      this.#store(path, bytes);
      return "";
    } catch (error) {
      return error.name === "QuotaExceededError" ? "the browser has no room for it" : "the browser does not allow it";
    }
  }

  remove(path) {
    try {
      this.#files.unlink(path);
      localStorage.removeItem(keyPrefix + path);
      return true;
    } catch {
      return false;
    }
  }

  rename(from, to) {
    const bytes = this.#files.readFile(from);
    this.remove(from); // First, as there may be no room for both.
    const renamed = this.write(to, bytes) === "";
    if (!renamed) {
      this.write(from, bytes);
    }
    return renamed;
  }

  /** Other tabs' locks are known only from when this one started, which is when it looks for lost work. */
  lock(path, descriptor) {
    if (this.#lockedElsewhere.has(keyPrefix + path)) {
      return false;
    }
    const unlocked = new Promise((resolve) => this.#unlockers.set(descriptor, resolve));
    navigator.locks?.request(keyPrefix + path, () => unlocked).catch(() => {});
    return true;
  }

  unlock(descriptor) {
    this.#unlockers.get(descriptor)?.();
    this.#unlockers.delete(descriptor);
  }

  address() {
    return location.href.split("#")[0];
  }

  /** Gives what is known at once to stand in the way, or nothing. */
  copy(type, content) {
    if (!navigator.clipboard) {
      return "Browsers let a page copy only if it comes over https, or from localhost.";
    }
    navigator.clipboard.write([new ClipboardItem({ [type]: new Blob([content], { type }) })])
      .catch((error) => notify(`Nothing was copied, as the browser refused: ${error.message}`));
    return "";
  }
}
