// What the page says itself, when the program is not there to say it. All of it is set as text.
const cover = document.getElementById("cover");
const status = document.getElementById("status");
const bar = cover.querySelector("progress");
const notice = document.getElementById("notice");

/** `total` is 0 if it is not known. */
export function showProgress(received, total) {
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
  status.textContent = `Loading Graze: ${megabytes(received)}${total ? ` of ${megabytes(total)}` : ""} MB`;
  bar.hidden = false;
  if (total) {
    bar.value = received / total;
  }
}

export function uncover() {
  cover.hidden = true;
}

/** In place of the program. */
export function showStop(text) {
  status.textContent = text;
  bar.hidden = true;
  cover.hidden = false;
}

/** Over the program, until the next click or key. */
export function notify(text) {
  notice.textContent = text;
  notice.hidden = false;
}

for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => { notice.hidden = true; }, true);
}
